package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.WarmJvm;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Measurements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Climbs towards the costliest input. It tries each source at its largest, and then mostly changes
 * the few best inputs so far, favouring whichever kind of change has lately paid.
 */
final class CostSearch {
  private static final int KEPT = 4;
  private static final double REAL_GAIN = 1.3;
  private static final int PATIENCE = 8;
  private static final int REMEASURED = 2;
  private static final int MAX_MISSES_IN_A_ROW = 500;

  /** Measuring on past the limit tells "just over" from "far over". */
  private static final int TIME_LIMITS_MEASURED = 2;

  private final Stress stress;
  private final Engine engine;
  private final Trials trials;
  private final Breeder breeder;
  private final Stress.Plan plan;
  private final Cost cost;
  private final boolean guided;
  private final Limits limits;
  private final long started = System.nanoTime();
  private final List<Scored> best = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private double editShare = 0.25;
  private long attempts;
  private long cases;
  private long lastGain;
  private int missesInARow;

  private record Scored(Breeder.Candidate candidate, Measurements run) {}

  CostSearch(Stress stress, Trials trials, Stress.Plan plan, Cost cost, boolean guided) {
    this.stress = stress;
    this.engine = stress.tools().engine();
    this.trials = trials;
    this.breeder = new Breeder(new Inputs(stress.tools(), trials), trials);
    this.plan = plan;
    this.cost = cost;
    this.guided = guided;
    Limits own = stress.solution().language().scale(stress.tools().problem().limits());
    this.limits = own.withTimeMs(Math.min(Limits.MAX_TIME_MS, TIME_LIMITS_MEASURED * own.timeMs()));
  }

  Costliest run() {
    Cores.inParallel(engine.cores().jobs(), this::search);
    double seconds = (System.nanoTime() - started) / 1e9;
    // The best of many noisy measurements is too high, so the finalists are measured afresh.
    Scored winner =
        leaders().stream()
            .limit(isToppedOut() ? 1 : REMEASURED)
            .map(Scored::candidate)
            .map(
                finalist ->
                    new Scored(finalist, engine.cores().withAllCores(() -> measure(finalist))))
            .max(order())
            .orElseThrow(
                () ->
                    new BadInputException(
                        Place.NOWHERE,
                        "the search measured no input",
                        "Give it more time, or raise --max-bytes."));
    Content input = winner.candidate().made().input();
    return new Costliest(
        cases,
        seconds,
        trials.answered(input),
        winner.candidate().made().origin(),
        winner.run(),
        cost.topsOut(winner.run()),
        trials.confirm(input));
  }

  private void search() {
    try {
      for (long attempt = nextAttempt(); attempt >= 0; attempt = nextAttempt()) {
        step(attempt, new Random(Hash.seed(plan.seed(), attempt)));
      }
    } catch (RuntimeException e) {
      giveUp();
      throw e;
    }
  }

  private void step(long attempt, Random random) {
    List<Scored> parents = leaders();
    int source = (int) (attempt % breeder.sources());
    if (!guided) {
      offer(breeder.sample(source, random));
      return;
    }
    if (attempt < breeder.sources()
        || parents.isEmpty()
        || random.nextDouble() < shareOfNewStarts()) {
      offer(breeder.sampleLargest(source, mostBytes(), random));
      return;
    }
    Scored parent =
        parents.get(Math.min(random.nextInt(parents.size()), random.nextInt(parents.size())));
    boolean edit = breeder.inputs().format().isPresent() && random.nextDouble() < editShare();
    Optional<Scored> child =
        offer(
            edit
                ? breeder.edit(parent.candidate(), random)
                : breeder.vary(parent.candidate(), random));
    learn(edit, child.isPresent() && order().compare(child.get(), parent) > 0);
  }

  private Optional<Scored> offer(Optional<Breeder.Candidate> made) {
    Optional<Scored> scored =
        made.filter(candidate -> candidate.made().input().size() <= mostBytes())
            .filter(candidate -> admit(candidate.made().input().hash()))
            .map(candidate -> new Scored(candidate, measure(candidate)));
    scored.ifPresent(this::keep);
    return scored;
  }

  private long mostBytes() {
    return Math.min(plan.mostBytes(), 2L * WarmJvm.MAX_BYTES);
  }

  private Measurements measure(Breeder.Candidate candidate) {
    if (stress.tools().problem().interactive()) {
      return stress
          .tools()
          .checker()
          .attempt(
              engine.runner(), stress.solution(), trials.answered(candidate.made().input()), limits)
          .measured();
    }
    return engine
        .runner()
        .run(stress.solution(), List.of(), candidate.made().input(), limits, (run, output) -> run);
  }

  private Comparator<Scored> order() {
    return Comparator.comparing((Scored scored) -> cost.topsOut(scored.run()))
        .thenComparingLong(scored -> cost.of(scored.run()));
  }

  private synchronized long nextAttempt() {
    boolean spent = cases >= plan.cases() || System.nanoTime() - started > plan.time().toNanos();
    boolean stuck = missesInARow++ >= MAX_MISSES_IN_A_ROW;
    return spent || stuck || isToppedOut() || stress.interrupted().getAsBoolean() ? -1 : attempts++;
  }

  private synchronized void giveUp() {
    cases = plan.cases();
  }

  private synchronized boolean isToppedOut() {
    return !best.isEmpty() && cost.topsOut(best.get(0).run());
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
    if (best.isEmpty() || cost.of(scored.run()) > REAL_GAIN * cost.of(best.get(0).run())) {
      lastGain = cases;
    }
    best.add(scored);
    best.sort(order().reversed());
    best.subList(Math.min(KEPT, best.size()), best.size()).clear();
    Measurements top = best.get(0).run();
    String most = cost == Cost.TIME ? top.cpuUs() / 1000 + " ms" : top.memoryKb() / 1024 + " MB";
    stress.progress().show("Searching: " + cases + " cases, at most " + most, 0, 0);
  }

  private synchronized List<Scored> leaders() {
    return List.copyOf(best);
  }

  /** Where costs are level, the leaders lead by noise, and climbing from them finds nothing. */
  private synchronized double shareOfNewStarts() {
    return cases - lastGain > PATIENCE ? 0.7 : 0.15;
  }

  private synchronized double editShare() {
    return editShare;
  }

  private synchronized void learn(boolean edited, boolean paid) {
    double step = paid ? 0.1 : -0.02;
    editShare = Math.max(0.1, Math.min(0.8, editShare + (edited ? step : -step)));
  }
}
