package dev.gauntlet.problem.naming;

import java.util.Optional;

/** What a solution's path says about its problem. */
public sealed interface Recognition {
  /** The path names this problem, which need not exist. */
  record Named(String problem) implements Recognition {}

  /**
   * The path names no problem for certain.
   *
   * @param reason a clause about the solution, such as "its path names no problem"
   * @param pattern for gauntlet.yaml, if the path has a number that may be a BOJ id
   */
  record Unnamed(String reason, Optional<String> pattern) implements Recognition {
    /** Returns the entry for {@code solutions} in gauntlet.yaml that would name the problem. */
    public Optional<String> mapping() {
      return pattern.map(path -> "{path: \"" + path + "\", problem: \"boj{number}\"}");
    }

    /** Returns how to name the problem, or an empty text if there is no pattern to suggest. */
    public String remedy() {
      return mapping()
          .map(entry -> "If it is a BOJ id, add to 'solutions' in gauntlet.yaml: " + entry)
          .orElse("");
    }
  }
}
