package dev.gauntlet.verdict;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.sandbox.Measurements;

/**
 * How a solution did on one test. Time and memory leave out the runtime's own start-up.
 *
 * @param batch the test ran in a warm batch, and the figures are those of the whole batch
 * @param runs how often it was run; the best run counts
 * @param message one line, safe to print; empty for AC
 * @param expected for WA, the answer around the first difference, as it is
 * @param actual for WA, the output around the first difference, as it is
 * @param place the line of the solution's source that threw, if one is known
 * @param credit for AC, the share of the test's score that the checker gave; usually 1
 * @param feedback what the problem's own checker said, as it is
 */
public record TestResult(
    String name,
    String group,
    Verdict verdict,
    long cpuMs,
    long wallMs,
    long memoryKb,
    boolean borderline,
    boolean batch,
    int runs,
    String message,
    String expected,
    String actual,
    Place place,
    double credit,
    String feedback) {

  /** The same result, for a test with the same input and answer. */
  public TestResult renamed(String newName, String newGroup) {
    return new TestResult(
        newName,
        newGroup,
        verdict,
        cpuMs,
        wallMs,
        memoryKb,
        borderline,
        batch,
        runs,
        message,
        expected,
        actual,
        place,
        credit,
        feedback);
  }

  /** AC with full credit, far from the limits, at the first run. */
  public static TestResult accepted(String name, String group, Measurements run, boolean batch) {
    return new TestResult(
        name,
        group,
        Verdict.AC,
        run.cpuUs() / 1000,
        run.wallUs() / 1000,
        run.memoryKb(),
        false,
        batch,
        1,
        "",
        "",
        "",
        Place.NOWHERE,
        1,
        "");
  }

  public static TestResult fault(String name, String group, String message) {
    return new TestResult(
        name, group, Verdict.JE, 0, 0, 0, false, false, 0, message, "", "", Place.NOWHERE, 1, "");
  }
}
