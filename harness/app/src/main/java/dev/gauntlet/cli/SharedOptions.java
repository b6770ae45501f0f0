package dev.gauntlet.cli;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemLoader;
import dev.gauntlet.run.Engine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every judging command takes. */
final class SharedOptions {
  private static final Pattern QUANTITY =
      Pattern.compile("(\\d{1,9}(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)");
  private static final Map<String, Long> MILLISECONDS = Map.of("", 1000L, "s", 1000L, "ms", 1L);
  private static final Map<String, Long> MEGABYTES =
      Map.of("", 1L, "m", 1L, "mb", 1L, "mib", 1L, "g", 1024L, "gb", 1024L, "gib", 1024L);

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

  Engine engine(Invocation invocation) {
    if (jobs < 1) {
      throw new BadInputException(Place.NOWHERE, "--jobs must be 1 or more, not " + jobs, "");
    }
    return Engine.open(invocation.environment(), jobs, cold);
  }

  /** The problem that a PROBLEM argument names, under the limits given here. */
  Problem problem(Invocation invocation, String name) {
    Problem problem = ProblemLoader.load(invocation.catalog().find(name), invocation.languages());
    invocation.warn(problem.parts().warnings());
    return limited(problem);
  }

  Problem limited(Problem problem) {
    Limits limits = problem.limits();
    try {
      if (timeLimit != null) {
        limits = limits.withTimeMs(parse("--time-limit", timeLimit, MILLISECONDS, "2s or 500ms"));
      }
      if (memoryLimit != null) {
        limits =
            limits.withMemoryMb(parse("--memory-limit", memoryLimit, MEGABYTES, "512MB or 1GB"));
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

  private static long parse(String flag, String text, Map<String, Long> units, String examples) {
    Matcher quantity = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
    Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
    if (unit == null) {
      throw new BadInputException(
          Place.NOWHERE, flag + " cannot be '" + text + "'", "Write it like " + examples + ".");
    }
    return new BigDecimal(quantity.group(1)).multiply(BigDecimal.valueOf(unit)).longValue();
  }
}
