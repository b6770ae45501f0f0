package dev.gauntlet.grade.result;

import java.util.List;

/** A problem's limits and tests at the time when the class was graded. */
public record ProblemInfo(
    String id,
    String name,
    long timeLimitMs,
    long memoryLimitKb,
    double maxScore,
    List<TestInfo> tests) {

  public ProblemInfo {
    tests = List.copyOf(tests);
  }

  /** A test and the SHA-256 of its two files. */
  public record TestInfo(String name, String group, String inputHash, String answerHash) {}
}
