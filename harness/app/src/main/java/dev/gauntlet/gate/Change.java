package dev.gauntlet.gate;

import java.util.Optional;

/**
 * What a pull request does to its base.
 *
 * @param base the tip of the base, which alone is trusted
 * @param written the files that were added or changed since the merge base
 * @param removed the files of the merge base that are gone
 * @param merged the tip of the base with those changes made to it, file by file
 */
record Change(Tree base, Tree written, Tree removed, Tree merged) {
  static Change of(Git git, Revisions revisions) {
    Tree base = Tree.of(git, revisions.base());
    Tree head = Tree.of(git, revisions.head());
    Tree start =
        revisions.mergeBase().equals(revisions.base()) ? base : Tree.of(git, revisions.mergeBase());
    Tree written = head.without(start);
    Tree removed = start.withoutPathsOf(head);
    return new Change(
        base, written, removed, base.withoutPathsOf(written.plus(removed)).plus(written));
  }

  Tree touched() {
    return written.plus(removed);
  }

  /** The removed file that had this very content, if there is one. */
  Optional<Entry> origin(Entry file) {
    return removed.entries().stream().filter(old -> old.object().equals(file.object())).findFirst();
  }
}
