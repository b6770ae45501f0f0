package dev.gauntlet.grade.work;

import dev.gauntlet.grade.result.Host;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.List;

/**
 * What became of a {@link Job}. It holds no score: that follows from all of a source's tests.
 *
 * @param job the job's id
 * @param verdict over the job's tests alone
 * @param message the compiler's for CE, and the fault for JE
 * @param tests lacks those that were not worth running
 */
public record JobResult(
    int schema, String job, Host host, Verdict verdict, String message, List<TestResult> tests) {

  public JobResult {
    if (schema != Job.SCHEMA) {
      throw new IllegalArgumentException(
          "a result of schema " + schema + " is not one of " + Job.SCHEMA);
    }
    tests = List.copyOf(tests);
  }

  public static JobResult fault(String job, Host host, String message) {
    return new JobResult(Job.SCHEMA, job, host, Verdict.JE, message, List.of());
  }
}
