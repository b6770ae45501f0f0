package dev.gauntlet.broker;

import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.Job;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A result as it travels back.
 *
 * @param cores how many jobs the worker runs at once, so that enough can be kept waiting
 */
record ResultMessage(int cores, JobResult result) {
  static final int MAX_CORES = 4096;
  static final int LONGEST_NAME = 255;

  ResultMessage {
    Messages.require(cores >= 1 && cores <= MAX_CORES, "no worker has " + cores + " cores");
    Host host = result.host();
    for (String text : List.of(host.name(), host.os(), host.cpu(), host.gauntlet(), host.java())) {
      Messages.require(text.length() <= LONGEST_NAME, "it describes its worker at too much length");
    }
    Messages.require(host.benchmarkMs() >= 0, "its worker's speed is negative");
    for (TestResult test : result.tests()) {
      Messages.require(
          test.cpuMs() >= 0 && test.wallMs() >= 0 && test.memoryKb() >= 0 && test.runs() >= 0,
          "it has a negative measurement");
      Messages.require(
          test.credit() >= 0 && Double.isFinite(test.credit()), "it has an impossible score");
      Messages.require(test.verdict() != Verdict.CE, "a single test cannot be CE");
    }
    boolean untested = result.tests().isEmpty();
    Messages.require(
        result.verdict() == Verdict.JE || untested == (result.verdict() == Verdict.CE),
        "its verdict does not fit its tests");
  }

  /** The result, if it answers just what the job asked. */
  JobResult to(Job job, String version) {
    Messages.require(result.job().equals(job.id()), "it is for another job");
    Messages.require(result.host().gauntlet().equals(version), "it is from another version");
    Set<String> asked = new HashSet<>(job.tests());
    for (TestResult test : result.tests()) {
      Messages.require(asked.remove(test.name()), "it has a test too many: " + test.name());
    }
    return result;
  }
}
