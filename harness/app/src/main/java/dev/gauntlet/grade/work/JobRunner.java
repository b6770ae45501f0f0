package dev.gauntlet.grade.work;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Result;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Judges jobs on this host, from any number of threads.
 *
 * @param suites gives the whole suite for a problem's hash
 */
public record JobRunner(Gauntlet gauntlet, Host host, Function<String, Suite> suites) {

  /** Whatever goes wrong is a JE of this job, so that it cannot stop the others. */
  public JobResult run(Job job) {
    try {
      Suite whole = suites.apply(job.problem());
      Set<String> wanted = Set.copyOf(job.tests());
      List<TestCase> tests = whole.tests().stream().filter(t -> wanted.contains(t.name())).toList();
      Result result =
          gauntlet
              .withIsolation(job.cold() ? Isolation.FRESH_PROCESS : Isolation.SHARED_JVM)
              .judge(
                  new Suite(whole.problem().withLimits(job.limits()), tests, whole.checker()),
                  Source.of(job.source()),
                  Extent.ALL_BUT_FUTILE);
      return new JobResult(
          Job.SCHEMA, job.id(), host, result.verdict(), result.message(), result.tests());
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return JobResult.fault(
          job.id(), host, e.getMessage() == null ? e.toString() : e.getMessage());
    }
  }
}
