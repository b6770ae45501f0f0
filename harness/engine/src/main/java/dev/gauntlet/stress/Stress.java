package dev.gauntlet.stress;

import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.WarmJvm;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * Looks for an input on which a solution fails, and makes it small. A problem whose own programs
 * fail throws {@code BadInputException}, which shows the input.
 *
 * @param interrupted once true, the work ends soon with the best that it has
 */
public record Stress(
    ProblemPrograms tools, Program solution, BooleanSupplier interrupted, Progress progress) {

  /**
   * What to try. Cases are numbered from 1.
   *
   * @param cases {@link #ANY_NUMBER} lets the clock share the time between small and large cases;
   *     any other number gives the same cases on every host
   * @param mostBytes larger inputs are passed over
   */
  public record Plan(
      long seed, long cases, Duration time, Duration shrinkTime, long firstCase, long mostBytes) {
    public static final long ANY_NUMBER = Long.MAX_VALUE;
    public static final Duration NO_END = Duration.ofDays(3650);

    public Plan(long seed, long cases, Duration time, Duration shrinkTime) {
      this(seed, cases, time, shrinkTime, 1, Long.MAX_VALUE);
    }
  }

  /**
   * How a hunt went.
   *
   * @param seconds the time spent on the cases, without shrinking
   * @param failedCase the number of the case that failed, or 0
   * @param origin the call that made its input, or empty
   */
  public record Report(
      long cases,
      double seconds,
      long seed,
      Optional<Counterexample> counterexample,
      long failedCase,
      String origin) {}

  /** Whether a problem has any way to make new inputs. */
  public static boolean possible(Problem problem) {
    return problem.input().format().isPresent()
        || !problem.stress().isEmpty()
        || !Inputs.testCalls(problem).isEmpty();
  }

  /** A plan's cases with their answers and without repeats, for trying on many programs. */
  public static List<TestCase> cases(ProblemPrograms tools, Plan plan) {
    try (Trials trials = new Trials(tools, tools.reference())) {
      Inputs inputs = new Inputs(tools, trials);
      long started = System.nanoTime();
      Function<Long, Optional<TestCase>> answered =
          number ->
              System.nanoTime() - started > plan.time().toNanos()
                  ? Optional.empty()
                  : inputs
                      .make(plan.seed(), number)
                      .map(Inputs.Made::input)
                      .filter(input -> input.size() <= plan.mostBytes())
                      .map(trials::answered);
      List<Long> numbers =
          LongStream.range(0, plan.cases()).mapToObj(i -> plan.firstCase() + i).toList();
      Set<String> seen = new HashSet<>();
      return tools.engine().cores().map(numbers, answered).stream()
          .flatMap(Optional::stream)
          .filter(test -> seen.add(test.input().hash()))
          .toList();
    }
  }

  public Report hunt(Plan plan) {
    try (Trials trials = new Trials(tools, solution)) {
      Inputs inputs = new Inputs(tools, trials);
      long started = System.nanoTime();
      Hunt hunt = new Hunt(inputs, trials, plan, interrupted, progress);
      Optional<Hunt.Finding> found = hunt.run(tools.engine().cores().jobs());
      double seconds = (System.nanoTime() - started) / 1e9;
      return new Report(
          hunt.cases(),
          seconds,
          plan.seed(),
          found.map(first -> shrinking(inputs, trials, plan.shrinkTime()).smallest(first, plan)),
          found.map(Hunt.Finding::number).orElse(0L),
          found.map(Hunt.Finding::origin).orElse(""));
    }
  }

  /**
   * Shrinks a test that the solution fails. Empty if it passes after all, if the input is too large
   * to hold, or if the problem lacks what shrinking takes: a declared format and a reference.
   */
  public Optional<Counterexample> shrink(TestCase failing, Duration budget) {
    Problem problem = tools.problem();
    if (problem.input().format().isEmpty()
        || (problem.reference().isEmpty() && !problem.interactive())
        || failing.input().size() > 2L * WarmJvm.MAX_BYTES) {
      return Optional.empty();
    }
    try (Trials trials = new Trials(tools, solution)) {
      Shrinking shrinking = shrinking(new Inputs(tools, trials), trials, budget);
      return trials.confirm(failing).map(shrinking::shrink);
    }
  }

  /** Searches for the valid input that costs the solution most. */
  public Costliest costliest(Plan plan, Cost cost, boolean guided) {
    try (Trials trials = new Trials(tools, solution)) {
      return new CostSearch(this, trials, plan, cost, guided).run();
    }
  }

  private Shrinking shrinking(Inputs inputs, Trials trials, Duration budget) {
    long started = System.nanoTime();
    BooleanSupplier stop =
        () -> interrupted.getAsBoolean() || System.nanoTime() - started > budget.toNanos();
    return new Shrinking(inputs, trials, tools.problem().limits(), stop, progress);
  }
}
