package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.suite.ProblemPrograms;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Valid inputs for a problem, from its generators and from its declared format. A case's input
 * depends on the seed and the case's number and on nothing else. Thread-safe.
 */
final class Inputs {
  private static final int LARGE_EVERY = 50;
  private static final int CASES_TO_GROW_SMALL = 200;
  private static final int CASES_TO_GROW_LARGE = 4000;
  private static final double LARGEST_SMALL_SIZE = 0.42;
  private static final int SMALL_REACH = 11;
  private static final int TRIES_PAST_THE_CHECK = 10;

  private final ProblemPrograms tools;
  private final Trials trials;
  private final Optional<InputFormat> format;
  private final List<CallTemplate> templates;

  /** The tests' own calls come at sizes that cannot be turned down. */
  private final boolean onlyTestCalls;

  /** An input, and in words where it came from. */
  record Made(Content input, String origin) {}

  Inputs(ProblemPrograms tools, Trials trials) {
    Problem problem = tools.problem();
    this.tools = tools;
    this.trials = trials;
    this.format = problem.input().format();
    this.onlyTestCalls = problem.stress().isEmpty();
    this.templates = onlyTestCalls ? testCalls(problem) : problem.stress();
    if (!Stress.possible(problem)) {
      throw new BadInputException(
          Place.of(problem.folder()),
          "the problem has no way to make new inputs",
          "Declare input.format or a 'stress' list in tests.yaml, or give --format or --generator.");
    }
  }

  static List<CallTemplate> testCalls(Problem problem) {
    return problem.groups().stream()
        .flatMap(group -> group.tests().stream())
        .flatMap(
            test ->
                test instanceof TestSpec.Generated made
                    ? Stream.of(new CallTemplate(made.call(), made.place()))
                    : Stream.empty())
        .toList();
  }

  Optional<InputFormat> format() {
    return format;
  }

  List<CallTemplate> templates() {
    return templates;
  }

  /** Whether a case may be large, so that it is run only if large cases have time left. */
  boolean isLarge(long number) {
    boolean scalable = format.isPresent() || templates.stream().anyMatch(t -> !t.slots().isEmpty());
    return scalable && number % LARGE_EVERY == 0;
  }

  /** Empty if the format gave nothing that the problem's check allows. */
  Optional<Made> make(long seed, long number) {
    // java.util.Random is the same on every JDK, by its specification.
    Random random = new Random(Hash.seed(seed, number) * 0x9E3779B97F4A7C15L + number);
    boolean large = isLarge(number);
    double grown =
        Math.min(1, (double) number / (large ? CASES_TO_GROW_LARGE : CASES_TO_GROW_SMALL));
    double size =
        large
            ? 0.5 + 0.5 * grown * Math.min(1, 1.25 * random.nextDouble())
            : LARGEST_SMALL_SIZE * StrictMath.sqrt(grown * random.nextDouble());
    boolean callsSuit = !templates.isEmpty() && (large || !onlyTestCalls);
    if (format.isPresent() && (!callsSuit || random.nextBoolean())) {
      return fromFormat(random, size);
    }
    CallTemplate template = templates.get(random.nextInt(templates.size()));
    List<CallTemplate.Slot> slots = template.slots();
    double[] positions = new double[slots.size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = random.nextDouble();
      if (slots.get(i) instanceof CallTemplate.Slot.Size range) {
        double most = large ? size : range.positionWithin(1 + (int) (grown * SMALL_REACH));
        positions[i] = most * Math.min(1, (large ? 1.5 : 1) * StrictMath.sqrt(positions[i]));
      }
    }
    return Optional.of(fromCall(template, positions, random.nextInt(Integer.MAX_VALUE)));
  }

  Optional<Made> fromFormat(Random random, double size) {
    for (int i = 0; i < TRIES_PAST_THE_CHECK; i++) {
      Optional<Content> input =
          format.orElseThrow().generate(random.nextLong(), size).map(Content::of);
      if (input.isPresent() && trials.allowed(input.get())) {
        return Optional.of(new Made(input.get(), "the input format"));
      }
    }
    return Optional.empty();
  }

  /** A generator's input that is invalid is a fault of the problem, and is never skipped. */
  Made fromCall(CallTemplate template, double[] positions, int seed) {
    GeneratorCall call = template.at(positions);
    Content input = tools.generate(call, seed);
    Optional<Violation> broken =
        Trials.showing(input, () -> tools.validate(input, Trials.INPUT_NAME));
    if (broken.isPresent()) {
      Violation violation = broken.get();
      String where =
          violation.line() == 0
              ? ""
              : " at line " + violation.line() + ", column " + violation.column();
      throw new BadInputException(
          template.place(),
          "the call '"
              + call.describe(seed)
              + "' made an input that is invalid"
              + where
              + ": "
              + violation.message(),
          "Mend the generator, or narrow its parameters.\n" + Trials.shown(input));
    }
    return new Made(input, call.describe(seed));
  }
}
