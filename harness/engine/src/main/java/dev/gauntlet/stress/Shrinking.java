package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Verdict;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Makes a failure small. Steps are judged by the cheapest test that sees the failure, and only the
 * end is confirmed in a fresh process; if that disagrees, it is done again with every step cold.
 */
record Shrinking(
    Inputs inputs, Trials trials, Limits limits, BooleanSupplier stop, Progress progress) {
  private static final int READABLE_BYTES = 64;
  private static final int FURTHER_CASES = 1000;
  private static final int FURTHER_SHRINKS = 8;
  private static final int TINY_BYTES = 1024;
  private static final long ENDLESS_LOOP_MS = 60;

  Counterexample shrink(Counterexample found) {
    if (inputs.format().isEmpty()) {
      return found;
    }
    Predicate<TestCase> cold = test -> trials.coldKind(test, limits).equals(found.kind());
    return quickTest(found)
        .flatMap(quick -> shrinkBy(quick, found))
        .or(() -> shrinkBy(cold, found))
        .orElse(found)
        .shrunkFrom(found.foundBytes(), stop.getAsBoolean());
  }

  /**
   * Shrinks, and if the result is still long, looks through the next cases for the same kind of
   * failure: one may shrink further, and without a format this is the only way down.
   */
  Counterexample smallest(Hunt.Finding first, Stress.Plan plan) {
    Counterexample best = shrink(first.failure());
    boolean shrinks = inputs.format().isPresent();
    int enough = shrinks ? READABLE_BYTES : 0;
    int shrunk = 0;
    for (long number = first.number() + 1; number <= first.number() + FURTHER_CASES; number++) {
      if (best.input().length <= enough || shrunk == FURTHER_SHRINKS || stop.getAsBoolean()) {
        break;
      }
      long most = shrinks ? plan.mostBytes() : best.input().length - 1;
      String kind = best.kind();
      Optional<Counterexample> other =
          (inputs.isLarge(number)
                  ? Optional.<Inputs.Made>empty()
                  : inputs.make(plan.seed(), number))
              .map(Inputs.Made::input)
              .filter(input -> input.size() <= most)
              .filter(input -> !trials.kind(trials.answered(input)).equals(Trials.PASSED))
              .flatMap(trials::confirm)
              .filter(failure -> failure.kind().equals(kind))
              .map(this::shrink);
      shrunk += shrinks && other.isPresent() ? 1 : 0;
      if (other.isPresent() && other.get().input().length < best.input().length) {
        best = other.get();
      }
      show(best.input());
    }
    return best.shrunkFrom(first.failure().foundBytes(), stop.getAsBoolean());
  }

  private Optional<Predicate<TestCase>> quickTest(Counterexample found) {
    if (found.verdict() == Verdict.WA || found.verdict() == Verdict.RTE) {
      String seen = trials.kind(trials.answered(Content.of(found.input())));
      return seen.equals(Trials.PASSED)
          ? Optional.empty()
          : Optional.of(test -> trials.kind(test).equals(seen));
    }
    // Running out of time on a tiny input is most likely an endless loop, which shows at once.
    if (found.verdict() == Verdict.TLE && found.input().length <= TINY_BYTES) {
      Limits brief = limits.withTimeMs(Math.min(limits.timeMs(), ENDLESS_LOOP_MS));
      return Optional.of(test -> trials.coldKind(test, brief).equals(found.kind()));
    }
    return Optional.empty();
  }

  private Optional<Counterexample> shrinkBy(Predicate<TestCase> fails, Counterexample found) {
    InputFormat format = inputs.format().orElseThrow();
    show(found.input());
    byte[] smallest =
        format.shrink(
            found.input(),
            candidate -> {
              Content input = Content.of(candidate);
              boolean kept = trials.allowed(input) && fails.test(trials.answered(input));
              if (kept) {
                show(candidate);
              }
              return kept;
            },
            stop);
    return Arrays.equals(smallest, found.input())
        ? Optional.of(found)
        : trials.confirm(Content.of(smallest)).filter(end -> end.kind().equals(found.kind()));
  }

  private void show(byte[] best) {
    progress.show("Shrinking: " + Limits.size(best.length), 1, 0);
  }
}
