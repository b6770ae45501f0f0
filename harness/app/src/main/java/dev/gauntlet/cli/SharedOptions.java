package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.limits.Quantities;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.run.Isolation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every judging command takes. */
final class SharedOptions {
  @Option(names = "--json", description = "Print one JSON document and nothing else.")
  boolean json;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Run N programs at once. The default and the maximum is one per core.")
  int jobs = Integer.MAX_VALUE;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Replace the problem's time limit, as in 2s or 500ms.")
  @Nullable String timeLimit;

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      description = "Replace the problem's memory limit, as in 512MB or 1GB.")
  @Nullable String memoryLimit;

  @Option(names = "--cold", description = "Start a fresh process for every test.")
  boolean cold;

  @Mixin EncodingOption encoding = new EncodingOption();

  Gauntlet open(Invocation invocation) {

    return invocation
        .open(jobs)
        .withIsolation(cold ? Isolation.FRESH_PROCESS : Isolation.SHARED_JVM);
  }

  /** Loads the problem that a PROBLEM argument names, with the limits and encoding given here. */
  Problem load(Invocation invocation, Gauntlet gauntlet, String name) {
    return prepare(invocation, gauntlet.load(name));
  }

  /** As {@link #load}, for a command that checks all its inputs before it opens the engine. */
  Problem problem(Invocation invocation, String name) {
    return prepare(invocation, invocation.catalog().load(name, invocation.languages()));
  }

  private Problem prepare(Invocation invocation, Problem problem) {
    invocation.warn(problem.rules().warnings());
    return applyFlags(problem);
  }

  Problem applyFlags(Problem problem) {
    Limits limits = problem.limits();
    try {
      if (timeLimit != null) {
        limits = limits.withTimeMs(Quantities.duration("--time-limit", timeLimit).toMillis());
      }
      if (memoryLimit != null) {
        limits = limits.withMemoryMb(Quantities.megabytes("--memory-limit", memoryLimit));
      }
    } catch (IllegalArgumentException e) {
      throw Usage.error(String.valueOf(e.getMessage()), "Check the unit.");
    }
    Problem limited = problem.withLimits(limits).withSolutionEncoding(encoding.charset());
    return timeLimit == null ? limited : limited.withTimeLimit(limits.timeMs());
  }
}
