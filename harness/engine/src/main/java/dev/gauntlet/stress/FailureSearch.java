package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.stress.CaseSchedule.Case;
import dev.gauntlet.suite.TestCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs stress cases on every core until one fails. Cases are handed out in order and the earliest
 * failure wins, so the number of cores changes only the speed.
 */
final class FailureSearch {
  private static final int MAX_CASES_WITHOUT_INPUT = 300;
  private static final int MIN_CONVINCING_CASES = 100;
  private static final int MAX_SKIPS_KEPT = 1 << 12;
  private static final double SECONDS_BETWEEN_UPDATES = 0.1;

  private final Stress stress;
  private final StressCases cases;
  private final StressPlan plan;
  private final Deadline deadline;
  private final CaseSchedule schedule;

  /** The ordinals of the last cases that were skipped, some of which may come after a failure. */
  private final NavigableSet<Long> lastSkipped = new TreeSet<>();

  private long completed;
  private long skipped;
  private long abandoned;
  private double lastUpdate;
  private @Nullable FirstFailure firstFailure;

  /** A case with what it has so far, such as its input. */
  private record Pending<T>(Case of, T value) {}

  /** Cases that one thread takes together. A large case's input may have been drawn already. */
  private record Chunk(List<Case> cases, Function<Case, Optional<Content>> input) {}

  /** The earliest case on which the solution, or one of the problem's programs, failed. */
  private record FirstFailure(
      long ordinal, @Nullable FailedCase failed, @Nullable RuntimeException error) {}

  FailureSearch(Stress stress, StressPlan plan, Deadline deadline) {
    this.stress = stress;
    this.cases = stress.cases();
    this.plan = plan;
    this.deadline = deadline;
    this.schedule = new CaseSchedule(plan, cases::isLarge);
  }

  Optional<FailedCase> run() {
    Cores.inParallel(
        stress.programs().engine().cores().jobs(),
        () -> {
          for (Optional<Chunk> next = take(); next.isPresent(); next = take()) {
            attempt(next.get());
          }
        });
    return result();
  }

  private synchronized Optional<FailedCase> result() {
    if (firstFailure != null && firstFailure.error() != null) {
      throw firstFailure.error();
    }
    long handedOut = schedule.handedOut();
    if (completed == 0 && handedOut > 0 && firstFailure == null) {
      Optional<Diagnostic> slowReference = stress.reference().warning();
      if (slowReference.isPresent()) {
        throw new BadInputException(List.of(slowReference.get()));
      }
      throw new BadInputException(
          Place.NOWHERE,
          "none of " + handedOut + " cases gave an input that is valid and small enough",
          "Add a generator under 'stress' in tests.yaml, state more of the rules in the format,"
              + " or raise --max-bytes.");
    }
    return Optional.ofNullable(firstFailure).map(FirstFailure::failed);
  }

  /** Counts up to the case that failed, though other cores may have run a few more. */
  synchronized long casesTried() {
    return firstFailure != null ? firstFailure.ordinal() : schedule.handedOut() - abandoned;
  }

  /** How many cases gave no input that was valid, small enough, and answered in time. */
  synchronized long casesSkipped() {
    long later = firstFailure == null ? 0 : lastSkipped.tailSet(firstFailure.ordinal()).size();
    return Math.min(skipped - later, casesTried() - 1);
  }

  /** Says why "no failure" may mean less than it seems to. */
  synchronized List<Diagnostic> warnings() {
    List<Diagnostic> warnings = new ArrayList<>(stress.reference().warning().stream().toList());
    if (completed < Math.min(MIN_CONVINCING_CASES, plan.cases())) {
      warnings.add(
          new Diagnostic(
              Place.NOWHERE,
              "only "
                  + completed
                  + (completed == 1 ? " case was" : " cases were")
                  + " compared, which is too few to trust",
              "Raise --seconds or --cases, or use smaller inputs."));
    }
    return warnings;
  }

  private synchronized Optional<Chunk> take() {
    boolean noInputs = completed == 0 && schedule.handedOut() >= MAX_CASES_WITHOUT_INPUT;
    boolean late = schedule.handedOut() > 0 && deadline.getAsBoolean();
    List<Case> taken =
        firstFailure != null || noInputs || late
            ? List.of()
            : schedule.take(Duration.ofMillis(deadline.millisLeft()));
    if (taken.isEmpty()) {
      return Optional.empty();
    }
    Case first = taken.get(0);
    if (!first.large() || schedule.isTimed()) {
      return Optional.of(new Chunk(taken, this::draw));
    }
    // The other threads wait for this input, because its size decides which cases come next.
    try {
      Optional<Content> input = draw(first);
      schedule.recordLargeInput(input.map(Content::size).orElse(0L));
      return Optional.of(new Chunk(taken, any -> input));
    } catch (RuntimeException e) {
      end(new FirstFailure(first.ordinal(), null, e));
      return Optional.empty();
    }
  }

  private Optional<Content> draw(Case next) {
    return cases.draw(plan.seed(), next.number());
  }

  /** Draws all inputs of a chunk, then answers them all, and then tries the solutions on them. */
  private void attempt(Chunk chunk) {
    long started = System.nanoTime();
    Case first = chunk.cases().get(0);
    List<Pending<Content>> inputs =
        advance(
            first,
            chunk.cases().stream().map(one -> new Pending<>(one, one)).toList(),
            one -> chunk.input().apply(one.of()).filter(input -> input.size() <= plan.maxBytes()));
    List<Pending<TestCase>> tests = advance(first, inputs, input -> answer(input.value()));
    int compared = advance(first, tests, this::compare).size();
    inputs.forEach(this::discardUnlessFailed);
    record(chunk, compared, Duration.ofNanos(System.nanoTime() - started));
  }

  /** Takes one step with each case that is still wanted. A case that gets no result is skipped. */
  private <A, B> List<Pending<B>> advance(
      Case first, List<Pending<A>> pending, Function<Pending<A>, Optional<B>> step) {
    List<Pending<B>> results = new ArrayList<>();
    for (Pending<A> one : pending) {
      try {
        if (keeps(one.of(), first)) {
          step.apply(one)
              .ifPresentOrElse(
                  result -> results.add(new Pending<>(one.of(), result)), () -> skip(one.of()));
        }
      } catch (RuntimeException e) {
        end(new FirstFailure(one.of().ordinal(), null, e));
      }
    }
    return results;
  }

  /** A chunk's first case is finished even after the deadline, so that a slow one still counts. */
  private synchronized boolean keeps(Case next, Case firstOfChunk) {
    boolean useless = firstFailure != null && firstFailure.ordinal() < next.ordinal();
    boolean late = next.ordinal() > firstOfChunk.ordinal() && deadline.getAsBoolean();
    abandoned += useless || late ? 1 : 0;
    return !useless && !late;
  }

  private Optional<TestCase> compare(Pending<TestCase> test) {
    stress
        .tryCase(test.value())
        .map(failure -> new FailedCase(test.of().number(), failure))
        .ifPresent(failed -> end(new FirstFailure(test.of().ordinal(), failed, null)));
    return Optional.of(test.value());
  }

  /** An input that is too large for memory was put in the cache. */
  private synchronized void discardUnlessFailed(Pending<Content> input) {
    if (firstFailure == null || firstFailure.ordinal() != input.of().ordinal()) {
      stress.programs().engine().cache().discard(input.value());
    }
  }

  private Optional<TestCase> answer(Content input) {
    return plan.bruteForce()
        ? stress.reference().answer(input, deadline)
        : Optional.of(stress.reference().requireAnswer(input, stress.programs().isolation()));
  }

  private synchronized void end(FirstFailure reached) {
    if (firstFailure == null || reached.ordinal() < firstFailure.ordinal()) {
      firstFailure = reached;
    }
  }

  private synchronized void skip(Case one) {
    skipped++;
    lastSkipped.add(one.ordinal());
    if (lastSkipped.size() > MAX_SKIPS_KEPT) {
      lastSkipped.pollFirst();
    }
  }

  private synchronized void record(Chunk chunk, int compared, Duration time) {
    completed += compared;
    schedule.recordTime(chunk.cases(), time);
    double seconds = deadline.secondsUsed();
    if (seconds - lastUpdate > SECONDS_BETWEEN_UPDATES) {
      lastUpdate = seconds;
      String rate = Math.round(completed / seconds) + " a second";
      stress.progress().show("Stress: " + completed + " cases, " + rate + ", none failed", 0, 0);
    }
  }
}
