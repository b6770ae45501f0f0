package dev.gauntlet.grade;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.ShrunkTest;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Source;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares one time budget among the class's failures, and remembers what it bought. */
final class CounterexampleFinder {
  private static final Duration MIN_EACH = Duration.ofMillis(1500);
  private static final Duration MAX_EACH = Duration.ofSeconds(10);

  /** A smaller input seldom runs out of time or memory, so those failures are tried last. */
  private static final Set<String> OF_SIZE = Set.of("TLE", "MLE");

  private final Gauntlet gauntlet;
  private final Journal journal;
  private final SubmissionSources sources;
  private final JobDispatcher dispatcher;
  private final Duration budget;

  /** Finding none is remembered too, so that the same budget is not spent on it again. */
  record Outcome(long budgetSeconds, @Nullable ShrunkTest found) {}

  /** A failure to shrink, and everyone who sent that very source. */
  private record Case(
      String page,
      ProblemSubmission entry,
      TestCase test,
      boolean ofSize,
      List<OutputWriter.Row> rows) {}

  CounterexampleFinder(
      Gauntlet gauntlet,
      Journal journal,
      SubmissionSources sources,
      JobDispatcher dispatcher,
      Duration budget) {
    this.gauntlet = gauntlet;
    this.journal = journal;
    this.sources = sources;
    this.dispatcher = dispatcher;
    this.budget = budget;
  }

  /** What an earlier search found for this grade. */
  Optional<ShrunkTest> of(ProblemSubmission entry, Grade grade) {
    return caseOf(entry, grade)
        .flatMap(c -> journal.read(c.page(), Outcome.class))
        .map(Outcome::found);
  }

  /** Searches for those that are lacking, and tells {@code found} whose page is now out of date. */
  void find(List<OutputWriter.Row> rows, Consumer<OutputWriter.Row> found, Progress progress) {
    List<Case> cases = budget.isZero() ? List.of() : open(rows);
    if (cases.isEmpty()) {
      return;
    }
    long end = System.nanoTime() + budget.toNanos();
    AtomicInteger begun = new AtomicInteger();
    // One running reference serves the whole class.
    Map<String, ProblemPrograms> programs = new ConcurrentHashMap<>();
    try {
      gauntlet.forEach(
          cases,
          next -> {
            int left = cases.size() - begun.getAndIncrement();
            Duration time = Duration.ofNanos(end - System.nanoTime());
            long seconds = budget.toSeconds();
            progress.show("Shrinking failed tests", seconds - time.toSeconds(), seconds);
            Optional<ShrunkTest> small = shrink(programs, next, share(time, left));
            Optional<Outcome> earlier = journal.read(next.page(), Outcome.class);
            ShrunkTest best = small.or(() -> earlier.map(Outcome::found)).orElse(null);
            journal.write(next.page(), new Outcome(seconds, best));
            small.ifPresent(any -> next.rows().forEach(found));
          });
    } finally {
      programs.values().forEach(ProblemPrograms::close);
    }
  }

  private Duration share(Duration time, int cases) {
    Duration fair = time.multipliedBy(gauntlet.jobs()).dividedBy(cases);
    return Collections.min(List.of(time, MAX_EACH, Collections.max(List.of(fair, MIN_EACH))));
  }

  private Optional<ShrunkTest> shrink(
      Map<String, ProblemPrograms> programs, Case failure, Duration time) {
    Optional<Source> source = time.isNegative() ? Optional.empty() : sources.of(failure.entry());
    try {
      Problem problem = failure.entry().task().suite().problem();
      ProblemPrograms own =
          programs.computeIfAbsent(problem.id(), id -> gauntlet.programs(problem));
      return source
          .map(sent -> gauntlet.compile(problem, sent))
          .flatMap(compiled -> gauntlet.shrink(own, compiled, failure.test(), time))
          .flatMap(found -> ShrunkTest.of(problem, failure.test(), found));
    } catch (JudgeFailureException | BadInputException e) {
      // The grades are out and stand. The page still shows the failed test itself.
      return Optional.empty();
    }
  }

  private List<Case> open(List<OutputWriter.Row> rows) {
    Map<String, Case> cases = new LinkedHashMap<>();
    for (OutputWriter.Row row : rows) {
      for (int i = 0; i < row.entries().size(); i++) {
        caseOf(row.entries().get(i), row.student().grades().get(i))
            .filter(c -> !journal.read(c.page(), Outcome.class).map(this::settled).orElse(false))
            .ifPresent(c -> cases.computeIfAbsent(c.page(), page -> c).rows().add(row));
      }
    }
    return cases.values().stream().sorted(Comparator.comparing(Case::ofSize)).toList();
  }

  private boolean settled(Outcome outcome) {
    ShrunkTest found = outcome.found();
    return (found != null && found.shrunk()) || outcome.budgetSeconds() >= budget.toSeconds();
  }

  /** The smallest failed test is the quickest to shrink. */
  private Optional<Case> caseOf(ProblemSubmission entry, Grade grade) {
    List<TestCase> tests = entry.task().suite().tests();
    if (grade.judgeFailed() || !Stress.canShrink(entry.task().suite().problem())) {
      return Optional.empty();
    }
    return IntStream.range(0, grade.tests().size())
        .filter(i -> grade.tests().get(i).failed())
        .boxed()
        .min(
            Comparator.comparing((Integer i) -> OF_SIZE.contains(grade.tests().get(i).verdict()))
                .thenComparing(i -> tests.get(i).input().size()))
        .map(
            i -> {
              String rules = entry.task().suite().problem().input().declaration();
              String key =
                  Hash.ofParts(
                      dispatcher.key(entry),
                      tests.get(i).name(),
                      entry.task().testKeys().get(i),
                      rules);
              boolean ofSize = OF_SIZE.contains(grade.tests().get(i).verdict());
              return new Case("shrunk/" + key, entry, tests.get(i), ofSize, new ArrayList<>());
            });
  }
}
