package dev.gauntlet.problem;

import java.util.List;
import java.util.Optional;

/**
 * The library that a problem came from, as results record it.
 *
 * @param source its git URL without any password, or the path of its folder or zip
 * @param commit the commit that a git library is pinned to
 * @param excluded the tests and references of this problem that the user left out
 */
public record LibraryOrigin(
    String name, String source, Optional<String> commit, List<String> excluded) {
  private static final int SHORT_COMMIT_LENGTH = 12;

  public LibraryOrigin {
    excluded = List.copyOf(excluded);
  }

  public LibraryOrigin excluding(List<String> names) {
    return new LibraryOrigin(name, source, commit, names);
  }

  /** Returns the name and the start of the commit, as in "testcase-ac at 3b14093e7a2c". */
  public String describe() {
    return name + commit.map(hash -> " at " + hash.substring(0, SHORT_COMMIT_LENGTH)).orElse("");
  }
}
