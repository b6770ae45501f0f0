package dev.gauntlet.grade.work;

import dev.gauntlet.grade.result.Host;
import dev.gauntlet.judge.Judge;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.status.Progress;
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
public record JobRunner(Engine engine, Host host, Function<String, Suite> suites) {

  /** Whatever goes wrong is a JE of this job, so that it cannot stop the others. */
  public JobResult run(Job job) {
    try {
      Suite whole = suites.apply(job.problem());
      Set<String> wanted = Set.copyOf(job.tests());
      List<TestCase> tests = whole.tests().stream().filter(t -> wanted.contains(t.name())).toList();
      Result result =
          new Judge(job.cold() ? engine.asCold() : engine)
              .judge(
                  new Suite(whole.problem().withLimits(job.limits()), tests, whole.checker()),
                  Source.of(job.source()),
                  Judge.Extent.ALL_BUT_HOPELESS,
                  Progress.NONE);
      return new JobResult(
          Job.SCHEMA, job.id(), host, result.verdict(), result.message(), result.tests());
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return JobResult.fault(
          job.id(), host, e.getMessage() == null ? e.toString() : e.getMessage());
    }
  }
}
