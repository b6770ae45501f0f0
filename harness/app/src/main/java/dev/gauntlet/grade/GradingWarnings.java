package dev.gauntlet.grade;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.grade.result.Host;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Notices when it was luck, more than the solution, that decided a time limit. */
final class GradingWarnings {
  /** Well past the margin within which a run is marked borderline anyway. */
  private static final double VERY_DIFFERENT = 1.5;

  private GradingWarnings() {}

  static Optional<String> warning(Stream<Host> hosts) {
    List<Host> measured =
        hosts
            .filter(host -> host.benchmarkMs() > 0)
            .distinct()
            .sorted(Comparator.comparingLong(Host::benchmarkMs).thenComparing(Host::name))
            .toList();
    if (measured.isEmpty()) {
      return Optional.empty();
    }
    Host fastest = measured.get(0);
    Host slowest = measured.get(measured.size() - 1);
    double ratio = (double) slowest.benchmarkMs() / fastest.benchmarkMs();
    return ratio < VERY_DIFFERENT
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "the worker %s is %.1f times as slow as %s, so a TLE may depend on who judged it."
                    + " Grade into a new folder on workers that are alike.",
                SafeText.line(slowest.name()),
                ratio,
                SafeText.line(fastest.name())));
  }
}
