package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.suite.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Searches for the input that costs a solution most, by hill climbing. It first tries each source
 * at its largest. Then it mostly changes the few best inputs so far, and favours the kind of change
 * that has lately helped.
 */
final class WorstCaseSearch {
  private static final int MAX_KEPT = 4;
  private static final int MAX_FINALISTS = 2;

  /** A smaller improvement than this factor may be noise. */
  private static final double MIN_REAL_GAIN = 1.3;

  private static final int MAX_CASES_WITHOUT_GAIN = 8;
  private static final int MAX_MISSES_IN_A_ROW = 500;

  /** Measuring past the limit tells "just over" from "far over". */
  private static final int TIME_LIMITS_MEASURED = 2;

  private final Stress stress;
  private final StressPlan plan;
  private final WorstCaseGoal goal;
  private final Cores cores;
  private final TestRunner runner;
  private final List<InputSource> sources;
  private final Deadline deadline;
  private final Comparator<Scored> byCost;

  private final List<Scored> best = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private double editShare = 0.25;
  private long attempts;
  private long cases;
  private long casesAtLastGain;
  private int missesInARow;

  private record Scored(Candidate candidate, Measurements run) {}

  WorstCaseSearch(Stress stress, StressPlan plan, WorstCaseGoal goal) {
    this.stress = stress;
    this.plan = plan;
    this.goal = goal;
    this.cores = stress.programs().engine().cores();
    this.runner =
        stress.freshRunner(TIME_LIMITS_MEASURED * stress.programs().problem().limits().timeMs());
    this.sources = stress.cases().sources();
    this.deadline = stress.deadline(plan.time());
    this.byCost =
        Comparator.comparing((Scored scored) -> goal.cost().stopped(scored.run()))
            .thenComparingLong(scored -> goal.cost().of(scored.run()));
  }

  WorstCase run() {
    Cores.inParallel(cores.jobs(), this::search);
    double seconds = deadline.secondsUsed();
    // The best of many noisy measurements is too high, so the finalists are measured again.
    Scored winner =
        leaders().stream()
            .limit(reachedLimit() ? 1 : MAX_FINALISTS)
            .map(finalist -> cores.withAllCores(() -> measure(finalist.candidate())))
            .max(byCost)
            .orElseThrow(
                () ->
                    new BadInputException(
                        Place.NOWHERE,
                        "the search measured no input",
                        "Give it more time, or raise --max-bytes."));
    Content input = winner.candidate().input();
    Optional<TestCase> test =
        stress.reference().answer(input, stress.deadline(StressPlan.NO_TIME_LIMIT));
    return new WorstCase(
        cases,
        seconds,
        input,
        test,
        winner.candidate().origin(),
        winner.run(),
        goal.cost().stopped(winner.run()),
        test.flatMap(answered -> stress.confirm(input)));
  }

  private void search() {
    try {
      for (long attempt = nextAttempt(); attempt >= 0; attempt = nextAttempt()) {
        step(attempt, new Random(Hash.seed(plan.seed(), attempt)));
      }
    } catch (RuntimeException e) {
      stopOtherThreads();
      throw e;
    }
  }

  private void step(long attempt, Random random) {
    List<Scored> parents = leaders();
    InputSource source = sources.get((int) (attempt % sources.size()));
    if (!goal.guided()) {
      offer(Candidate.sample(source, random));
      return;
    }
    if (attempt < sources.size() || parents.isEmpty() || random.nextDouble() < restartShare()) {
      offer(Candidate.sampleLargest(source, maxBytes(), random));
      return;
    }
    Scored parent =
        parents.get(Math.min(random.nextInt(parents.size()), random.nextInt(parents.size())));
    Optional<InputSource> editor = stress.cases().shrinkingSource();
    boolean edit = editor.isPresent() && random.nextDouble() < editShare();
    Optional<Scored> child =
        offer(
            edit ? parent.candidate().edit(editor.get(), random) : parent.candidate().vary(random));
    adjustEditShare(edit, child.isPresent() && byCost.compare(child.get(), parent) > 0);
  }

  private Optional<Scored> offer(Optional<Candidate> made) {
    Optional<Scored> scored =
        made.filter(candidate -> candidate.input().size() <= maxBytes())
            .filter(candidate -> admit(candidate.input().hash()))
            .map(this::measure);
    scored.ifPresent(this::keep);
    return scored;
  }

  private long maxBytes() {
    return Math.min(plan.maxBytes(), Stress.MAX_EDITED_BYTES);
  }

  private Scored measure(Candidate candidate) {
    return new Scored(
        candidate, runner.measure(TestCase.unnamed(candidate.input(), Content.empty())));
  }

  /** Returns -1 once the search is over. */
  private synchronized long nextAttempt() {
    boolean stuck = missesInARow++ >= MAX_MISSES_IN_A_ROW;
    return cases >= plan.cases() || stuck || reachedLimit() || deadline.getAsBoolean()
        ? -1
        : attempts++;
  }

  private synchronized void stopOtherThreads() {
    cases = plan.cases();
  }

  private synchronized boolean reachedLimit() {
    return !best.isEmpty() && goal.cost().stopped(best.get(0).run());
  }

  private synchronized boolean admit(String hash) {
    if (cases >= plan.cases() || !seen.add(hash)) {
      return false;
    }
    cases++;
    missesInARow = 0;
    return true;
  }

  private synchronized void keep(Scored scored) {
    Cost cost = goal.cost();
    if (best.isEmpty() || cost.of(scored.run()) > MIN_REAL_GAIN * cost.of(best.get(0).run())) {
      casesAtLastGain = cases;
    }
    best.add(scored);
    best.sort(byCost.reversed());
    best.subList(Math.min(MAX_KEPT, best.size()), best.size()).clear();
    Measurements top = best.get(0).run();
    String max = cost == Cost.TIME ? top.cpuUs() / 1000 + " ms" : top.memoryKb() / 1024 + " MB";
    stress.progress().show("Searching: " + cases + " cases, at most " + max, 0, 0);
  }

  private synchronized List<Scored> leaders() {
    return List.copyOf(best);
  }

  /** Where all costs are alike, the leaders lead only by noise, so new starts are worth more. */
  private synchronized double restartShare() {
    return cases - casesAtLastGain > MAX_CASES_WITHOUT_GAIN ? 0.7 : 0.15;
  }

  private synchronized double editShare() {
    return editShare;
  }

  private synchronized void adjustEditShare(boolean edited, boolean improved) {
    double step = improved ? 0.1 : -0.02;
    editShare = Math.max(0.1, Math.min(0.8, editShare + (edited ? step : -step)));
  }
}
