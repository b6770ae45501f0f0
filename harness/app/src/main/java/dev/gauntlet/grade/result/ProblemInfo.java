package dev.gauntlet.grade.result;

import java.util.List;

/** A problem as it stood when the class was graded. */
public record ProblemInfo(
    String id,
    String name,
    long timeLimitMs,
    long memoryLimitKb,
    double maxScore,
    List<TestFacts> tests) {

  public ProblemInfo {
    tests = List.copyOf(tests);
  }

  /** A test and the SHA-256 of its two files. */
  public record TestFacts(String name, String group, String inputHash, String answerHash) {}
}
