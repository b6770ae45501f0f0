package dev.gauntlet.grade.result;

import org.jspecify.annotations.Nullable;

/**
 * How one submission did on one test.
 *
 * @param verdict a verdict of the judge, or {@link #SKIPPED}
 * @param batch it shared a process with other small tests, and the figures are those of them all
 */
public record TestRun(
    String name,
    String group,
    String verdict,
    long cpuMs,
    long wallMs,
    long memoryKb,
    boolean batch,
    String message,
    @Nullable FirstDifference difference) {

  public static final String SKIPPED = "SKIPPED";

  public static TestRun skipped(String name, String group) {
    return new TestRun(
        name,
        group,
        SKIPPED,
        0,
        0,
        0,
        false,
        "not run: its group was already lost to timeouts",
        null);
  }

  /** The answer's line and the output's, where they first part. */
  public record FirstDifference(String expected, String actual) {}

  /** By the submission's own fault. */
  public boolean failed() {
    return !verdict.equals("AC") && !verdict.equals("JE") && !verdict.equals(SKIPPED);
  }

  /** Samples are public; every other test is hidden from students. */
  public boolean sample() {
    return group.equals("sample");
  }
}
