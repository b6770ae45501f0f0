package dev.gauntlet.verify.check;

import static dev.gauntlet.report.FindingKind.BROKEN_PROBLEM;
import static dev.gauntlet.report.FindingKind.NONDETERMINISTIC_GENERATOR;
import static dev.gauntlet.report.FindingKind.SEED_IGNORED;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.report.Finding;
import dev.gauntlet.suite.NamedInput;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks that the output of a generator depends on its seed, and on nothing but its call. */
public final class GeneratorChecks {
  private static final int SEEDS_TO_TRY = 4;

  /**
   * The points at which the ranges of a stress call are tried. They are high enough for the seed to
   * matter.
   */
  private static final double[] POSITIONS = {0.5, 0.8};

  private final ProblemPrograms programs;

  /** A generator call and the input that it gave. */
  private record Sample(GeneratorCall call, int seed, Place place, Content input) {
    String describe() {
      return "the call '" + call.describe(seed) + "'";
    }

    /** A call that sets its own seed is meant to make one fixed input. */
    boolean hasFixedSeed() {
      return call.arguments(0).equals(call.arguments(1));
    }
  }

  private GeneratorChecks(ProblemPrograms programs) {
    this.programs = programs;
  }

  /**
   * Repeats the calls in new JVMs, because the order of a {@code Set.of} is stable within one JVM.
   */
  public static List<Finding> of(Gauntlet gauntlet, ProblemPrograms first, Suite suite) {
    List<Finding> findings = new ArrayList<>();
    Map<String, List<Sample>> byGenerator = new TreeMap<>();
    for (Sample sample : samples(first, suite, findings)) {
      byGenerator.computeIfAbsent(sample.call().generator(), name -> new ArrayList<>()).add(sample);
    }
    try (ProblemPrograms second = gauntlet.programs(first.problem())) {
      GeneratorChecks checks = new GeneratorChecks(second);
      gauntlet.map(List.copyOf(byGenerator.values()), checks::check).forEach(findings::addAll);
    }
    return findings;
  }

  private static List<Sample> samples(
      ProblemPrograms programs, Suite suite, List<Finding> findings) {
    List<Sample> samples = new ArrayList<>();
    for (TestCase test : suite.tests()) {
      if (test.spec() instanceof TestSpec.Generated generated) {
        samples.add(
            new Sample(generated.call(), generated.seed(), generated.place(), test.input()));
      }
    }
    for (CallTemplate template : programs.problem().stress()) {
      try {
        for (double position : POSITIONS) {
          double[] positions = new double[template.slots().size()];
          Arrays.fill(positions, position);
          GeneratorCall call = template.at(positions);
          Sample sample = new Sample(call, 0, template.place(), programs.generate(call, 0));
          requireValid(programs, sample);
          samples.add(sample);
        }
      } catch (BadInputException e) {
        findings.addAll(BROKEN_PROBLEM.broken(e));
      }
    }
    return samples;
  }

  private static void requireValid(ProblemPrograms programs, Sample sample) {
    String call = sample.describe();
    Optional<Violation> violation =
        programs.validate(NamedInput.of("the input of " + call, sample.input()));
    if (violation.isPresent() && !programs.problem().rules().sources().unofficialTests()) {
      throw new BadInputException(
          sample.place(),
          call + " made an invalid input: " + violation.get().message(),
          "Fix the generator, or narrow its parameters.");
    }
  }

  private List<Finding> check(List<Sample> samples) {
    try {
      for (Sample sample : samples) {
        if (givesOtherInput(sample, sample.seed())) {
          return List.of(nondeterministic(sample));
        }
      }
      List<Sample> seeded = samples.stream().filter(sample -> !sample.hasFixedSeed()).toList();
      boolean varies = seeded.isEmpty() || seeded.stream().anyMatch(this::dependsOnSeed);
      return varies ? List.of() : List.of(seedIgnored(seeded.get(0)));
    } catch (BadInputException e) {
      return BROKEN_PROBLEM.broken(e);
    }
  }

  private boolean dependsOnSeed(Sample sample) {
    return IntStream.rangeClosed(1, SEEDS_TO_TRY)
        .anyMatch(i -> givesOtherInput(sample, sample.seed() ^ i));
  }

  private boolean givesOtherInput(Sample sample, int seed) {
    return !programs.generate(sample.call(), seed).hash().equals(sample.input().hash());
  }

  private static Finding nondeterministic(Sample sample) {
    return NONDETERMINISTIC_GENERATOR.error(
        sample.place(),
        sample.describe() + " gave two different inputs",
        "In "
            + sample.call().generator()
            + ", draw everything from the seed: no clock, no unseeded random numbers, and no order"
            + " that depends on hash codes.");
  }

  private static Finding seedIgnored(Sample sample) {
    return SEED_IGNORED.error(
        sample.place(),
        "no call of " + sample.call().generator() + " gives another input for another seed",
        "Draw its choices from the seed. If a call is meant to give one fixed input, add seed=0 to it.");
  }
}
