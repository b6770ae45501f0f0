package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.limits.Quantities;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.run.Isolation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every judging command takes. */
final class SharedOptions {
  @Option(names = "--json", description = "Print one JSON document and nothing else.")
  boolean json;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Run N programs at once. The default, and the most, is one per core.")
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

  Gauntlet open(Invocation invocation) {
    if (jobs < 1) {
      throw new BadInputException(Place.NOWHERE, "--jobs must be 1 or more, not " + jobs, "");
    }
    return invocation
        .open(jobs)
        .withIsolation(cold ? Isolation.FRESH_PROCESS : Isolation.SHARED_JVM);
  }

  /** The problem that a PROBLEM argument names, under the limits given here. */
  Problem problem(Invocation invocation, String name) {
    Problem problem = ProblemLoader.load(invocation.catalog().find(name), invocation.languages());
    invocation.warn(problem.rules().warnings());
    return limited(problem);
  }

  Problem limited(Problem problem) {
    Limits limits = problem.limits();
    try {
      if (timeLimit != null) {
        limits = limits.withTimeMs(Quantities.duration("--time-limit", timeLimit).toMillis());
      }
      if (memoryLimit != null) {
        limits = limits.withMemoryMb(Quantities.megabytes("--memory-limit", memoryLimit));
      }
    } catch (IllegalArgumentException e) {
      throw new BadInputException(Place.NOWHERE, String.valueOf(e.getMessage()), "Check the unit.");
    }
    Problem limited = problem.withLimits(limits);
    return timeLimit == null ? limited : limited.withTimeLimit(limits.timeMs());
  }

  /** The flags given here that can change a verdict, for a command that repeats this one. */
  List<String> limitFlags() {
    List<String> words = new ArrayList<>();
    if (timeLimit != null) {
      words.addAll(List.of("--time-limit", timeLimit));
    }
    if (memoryLimit != null) {
      words.addAll(List.of("--memory-limit", memoryLimit));
    }
    return words;
  }
}
