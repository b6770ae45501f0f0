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

  private static final double SECONDS_BETWEEN_UPDATES = 0.1;

  private final Stress stress;
  private final StressCases cases;
  private final StressPlan plan;
  private final Deadline deadline;
  private final CaseSchedule schedule;

  /** The first ordinal of each chunk that is running. */
  private final NavigableSet<Long> running = new TreeSet<>();

  /** The ordinals of the skipped cases that a failure may still come before. */
  private final NavigableSet<Long> lastSkipped = new TreeSet<>();

  private long completed;
  private long skipped;
  private long abandoned;
  private double lastUpdate;
  private @Nullable FirstFailure firstFailure;

  /** A case with what it has so far, such as its input. */
  private record Pending<T>(Case stressCase, T value) {}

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
    if (firstFailure != null || noInputs || late) {
      return Optional.empty();
    }
    // Until one case has an input, the point of giving up must not depend on the sizes of chunks.
    int maxSize = completed == 0 ? 1 : CaseSchedule.MAX_CHUNK_CASES;
    List<Case> taken = schedule.take(maxSize, Duration.ofMillis(deadline.millisLeft()));
    if (taken.isEmpty()) {
      return Optional.empty();
    }
    Case first = taken.get(0);
    running.add(first.ordinal());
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

    List<Pending<Content>> inputs =
        advance(
            chunk.cases().stream().map(one -> new Pending<>(one, one)).toList(),
            one ->
                chunk
                    .input()
                    .apply(one.stressCase())
                    .filter(input -> input.size() <= plan.maxBytes()));
    List<Pending<TestCase>> tests = advance(inputs, input -> answer(input.value()));
    int compared = advance(tests, this::compare).size();
    inputs.forEach(this::discardUnlessFailed);
    record(chunk, compared, Duration.ofNanos(System.nanoTime() - started));
  }

  /**
   * Takes one step with each case. A case that gets no result is skipped. After the deadline the
   * steps go on while they are quick, so that a slow later case cannot hide an earlier failure.
   */
  private <A, B> List<Pending<B>> advance(
      List<Pending<A>> pending, Function<Pending<A>, Optional<B>> step) {
    Deadline quick = new Deadline(CaseSchedule.CHUNK_TIME, () -> false);
    List<Pending<B>> results = new ArrayList<>();
    boolean tookLong = false;
    for (Pending<A> one : pending) {
      if (isAfterFailure(one.stressCase()) || (tookLong && deadline.getAsBoolean())) {
        abandon();
        continue;
      }
      try {
        step.apply(one)
            .ifPresentOrElse(
                result -> results.add(new Pending<>(one.stressCase(), result)),
                () -> skip(one.stressCase()));
      } catch (RuntimeException e) {
        end(new FirstFailure(one.stressCase().ordinal(), null, e));
      }
      tookLong = quick.getAsBoolean();
    }
    return results;
  }

  private synchronized boolean isAfterFailure(Case one) {
    return firstFailure != null && firstFailure.ordinal() < one.ordinal();
  }

  private synchronized void abandon() {
    abandoned++;
  }

  private Optional<TestCase> compare(Pending<TestCase> test) {
    stress
        .tryCase(test.value())
        .map(failure -> new FailedCase(test.stressCase().number(), failure))
        .ifPresent(failed -> end(new FirstFailure(test.stressCase().ordinal(), failed, null)));
    return Optional.of(test.value());
  }

  /** An input that is too large for memory was put in the cache. */
  private synchronized void discardUnlessFailed(Pending<Content> input) {
    if (firstFailure == null || firstFailure.ordinal() != input.stressCase().ordinal()) {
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
  }

  private synchronized void record(Chunk chunk, int compared, Duration time) {
    completed += compared;
    if (firstFailure == null) {
      lastSkipped.headSet(running.first()).clear();
    }
    running.remove(chunk.cases().get(0).ordinal());
    schedule.recordTime(chunk.cases(), time);
    double seconds = deadline.secondsUsed();
    if (seconds - lastUpdate > SECONDS_BETWEEN_UPDATES) {
      lastUpdate = seconds;
      String rate = Math.round(completed / seconds) + " a second";
      stress.progress().show("Stress: " + completed + " cases, " + rate + ", none failed", 0, 0);
    }
  }
}
