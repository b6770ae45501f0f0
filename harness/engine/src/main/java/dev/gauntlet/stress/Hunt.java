package dev.gauntlet.stress;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.status.Progress;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs cases on every core until one fails. Cases are handed out in order and the earliest failure
 * wins, so the number of cores changes only the speed.
 */
final class Hunt {
  /** Small cases get four times what large ones get. */
  private static final int SMALL_PER_LARGE = 4;

  /** With a fixed number of cases the clock must not choose them: this many bytes cost as one. */
  private static final int BYTES_PER_SMALL_CASE = 250;

  private static final int HOPELESS_AFTER = 300;

  private final Inputs inputs;
  private final Trials trials;
  private final Stress.Plan plan;
  private final BooleanSupplier stop;
  private final Progress progress;
  private final long started = System.nanoTime();
  private long nextNumber;
  private long handedOut;
  private long completed;
  private long smallCost;
  private long largeCost;
  private boolean largeUnderWay;
  private long shownAt;
  private @Nullable Ending ending;

  /** A failure, the case that showed it, and where that case's input came from. */
  record Finding(long number, String origin, Counterexample failure) {}

  private record Case(long number, long ordinal, boolean large, Optional<Inputs.Made> made) {}

  private record Ending(
      long ordinal, @Nullable Finding finding, @Nullable RuntimeException error) {}

  Hunt(Inputs inputs, Trials trials, Stress.Plan plan, BooleanSupplier stop, Progress progress) {
    this.inputs = inputs;
    this.trials = trials;
    this.plan = plan;
    this.stop = stop;
    this.progress = progress;
    this.nextNumber = plan.firstCase();
  }

  Optional<Finding> run(int jobs) {
    Cores.inParallel(
        jobs,
        () -> {
          for (Optional<Case> next = take(); next.isPresent(); next = take()) {
            attempt(next.get());
          }
        });
    return outcome();
  }

  private synchronized Optional<Finding> outcome() {
    if (ending != null && ending.error() != null) {
      throw ending.error();
    }
    if (completed == 0 && handedOut > 0 && ending == null) {
      throw new BadInputException(
          Place.NOWHERE,
          "none of " + handedOut + " cases gave an input that is valid and small enough",
          "Add a generator under 'stress' in tests.yaml, state more of the rules in the format,"
              + " or raise --max-bytes.");
    }
    return Optional.ofNullable(ending).map(Ending::finding);
  }

  /** Up to and including the one that failed, though other cores may have run a few more. */
  synchronized long cases() {
    return ending != null ? ending.ordinal() : handedOut;
  }

  private boolean byTheClock() {
    return plan.cases() == Stress.Plan.ANY_NUMBER;
  }

  private synchronized Optional<Case> take() {
    boolean hopeless = completed == 0 && handedOut >= HOPELESS_AFTER;
    boolean late = handedOut > 0 && System.nanoTime() - started > plan.time().toNanos();
    if (ending != null || handedOut >= plan.cases() || hopeless || late || stop.getAsBoolean()) {
      return Optional.empty();
    }
    boolean largeMayRun = !largeUnderWay && largeCost * SMALL_PER_LARGE <= smallCost;
    if (inputs.isLarge(nextNumber) && !largeMayRun) {
      nextNumber++;
    }
    long number = nextNumber++;
    long ordinal = ++handedOut;
    if (!inputs.isLarge(number)) {
      smallCost += byTheClock() ? 0 : 1;
      return Optional.of(new Case(number, ordinal, false, Optional.empty()));
    }
    if (byTheClock()) {
      largeUnderWay = true;
      return Optional.of(new Case(number, ordinal, true, Optional.empty()));
    }
    // Made while others wait, because its size decides which cases come next.
    try {
      Optional<Inputs.Made> made = inputs.make(plan.seed(), number);
      largeCost += 1 + made.map(m -> m.input().size()).orElse(0L) / BYTES_PER_SMALL_CASE;
      return Optional.of(new Case(number, ordinal, true, made));
    } catch (RuntimeException e) {
      end(new Ending(ordinal, null, e));
      return Optional.empty();
    }
  }

  private void attempt(Case next) {
    long before = System.nanoTime();
    try {
      Optional<Inputs.Made> made =
          next.made()
              .or(() -> inputs.make(plan.seed(), next.number()))
              .filter(m -> m.input().size() <= plan.mostBytes());
      if (made.isPresent()
          && !trials.kind(trials.answered(made.get().input())).equals(Trials.PASSED)) {
        trials
            .confirm(made.get().input())
            .map(failure -> new Finding(next.number(), made.get().origin(), failure))
            .ifPresent(finding -> end(new Ending(next.ordinal(), finding, null)));
      }
      made.ifPresent(used -> trials.discard(used.input()));
      record(next, made.isPresent(), System.nanoTime() - before);
    } catch (RuntimeException e) {
      end(new Ending(next.ordinal(), null, e));
    }
  }

  private synchronized void end(Ending reached) {
    if (ending == null || reached.ordinal() < ending.ordinal()) {
      ending = reached;
    }
  }

  private synchronized void record(Case done, boolean ran, long nanos) {
    completed += ran ? 1 : 0;
    if (byTheClock() && done.large()) {
      largeCost += nanos;
      largeUnderWay = false;
    } else if (byTheClock()) {
      smallCost += nanos;
    }
    long elapsed = System.nanoTime() - started;
    if (elapsed - shownAt > 100_000_000) {
      shownAt = elapsed;
      long rate = Math.round(completed * 1e9 / elapsed);
      progress.show("Stress: " + completed + " cases, " + rate + " a second, none failed", 0, 0);
    }
  }
}
