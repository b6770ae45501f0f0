package dev.gauntlet.grade.result;

import org.jspecify.annotations.Nullable;

/** How one submission did on one test. */
public record TestRun(
    String name,
    String group,
    String verdict,
    long cpuMs,
    long wallMs,
    long memoryKb,
    String message,
    @Nullable FirstDifference difference) {

  /** The answer's line and the output's, where they first part. */
  public record FirstDifference(String expected, String actual) {}

  /** By the submission's own fault. */
  public boolean failed() {
    return !verdict.equals("AC") && !verdict.equals("JE");
  }

  /** Samples are public; every other test is hidden from students. */
  public boolean sample() {
    return group.equals("sample");
  }
}
