package dev.gauntlet.report;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.List;

/**
 * One line of a JUnit report. Its text need not be safe to print.
 *
 * @param suite the problem, and the solution too if the case is a single test
 * @param type the verdict, or the kind of finding
 * @param detail why it did not pass; the first line stands by itself
 */
public record JUnitCase(
    List<String> suite, String name, Status status, String type, String detail, long milliseconds) {

  public JUnitCase {
    suite = List.copyOf(suite);
  }

  public enum Status {
    PASSED,
    FAILURE,
    /** The judge could not do its work. */
    ERROR,
    SKIPPED;

    public static Status of(boolean ok, Verdict verdict) {
      if (verdict == Verdict.JE) {
        return ERROR;
      }
      return ok ? PASSED : FAILURE;
    }
  }

  /** A case for each test that was run, or a single one if none was. */
  public static List<JUnitCase> ofTests(String problem, String solution, Result result) {
    List<String> suite = List.of(problem, solution);
    if (result.tests().isEmpty()) {
      Verdict verdict = result.verdict();
      return List.of(
          new JUnitCase(
              suite, "compile", Status.of(false, verdict), verdict.name(), explain(result), 0));
    }
    return result.tests().stream()
        .map(
            test ->
                new JUnitCase(
                    suite,
                    test.name(),
                    Status.of(test.verdict() == Verdict.AC, test.verdict()),
                    test.verdict().name(),
                    explain(test),
                    test.cpuMs()))
        .toList();
  }

  /** A single case for a solution, which passes if it got the verdict that was expected. */
  public static JUnitCase ofSolution(
      String problem, String solution, Verdict verdict, Result result, boolean ok, String detail) {
    return new JUnitCase(
        List.of(problem),
        solution,
        Status.of(ok, verdict),
        verdict.name(),
        detail,
        result.tests().stream().mapToLong(TestResult::cpuMs).max().orElse(0));
  }

  /** The verdict on a line of its own, and then what led to it. */
  public static String explain(Result result) {
    Verdict verdict = result.verdict();
    return result
        .failure()
        .map(JUnitCase::explain)
        .orElse((verdict + " " + verdict.title() + "\n" + result.message()).strip());
  }

  public static String explain(TestResult test) {
    Verdict verdict = test.verdict();
    String text = verdict + " " + verdict.title() + " on " + test.name() + "\n" + test.message();
    if (!test.expected().isEmpty() || !test.actual().isEmpty()) {
      text += "\nexpected: " + SafeText.line(test.expected());
      text += "\nactual:   " + SafeText.line(test.actual());
    }
    return text;
  }
}
