package dev.gauntlet.gate.git;

import java.util.Optional;

/**
 * The changes that a pull request makes to its base.
 *
 * @param base the tip of the base, which is the only trusted tree
 * @param written the files that were added or changed since the merge base
 * @param removed the files of the merge base that are gone
 * @param merged the tip of the base with those changes made to it, file by file
 */
public record ChangeSet(GitTree base, GitTree written, GitTree removed, GitTree merged) {
  public static ChangeSet of(Git git, Revisions revisions) {
    GitTree base = GitTree.of(git, revisions.base());
    GitTree head = GitTree.of(git, revisions.head());
    GitTree start =
        revisions.mergeBase().equals(revisions.base())
            ? base
            : GitTree.of(git, revisions.mergeBase());
    GitTree written = head.without(start);
    GitTree removed = start.withoutPathsOf(head);
    return new ChangeSet(
        base, written, removed, base.withoutPathsOf(written.plus(removed)).plus(written));
  }

  public GitTree touched() {
    return written.plus(removed);
  }

  /** Returns a removed file that had exactly the same content, if there is one. */
  public Optional<GitFile> movedFrom(GitFile file) {
    return removed.files().stream()
        .filter(old -> old.objectId().equals(file.objectId()))
        .findFirst();
  }
}
