package dev.gauntlet.verify;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.suite.NamedInput;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verify.Finding.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds the generators whose output depends on something other than their call, or not on the seed.
 */
final class GeneratorChecks {
  private static final int OTHER_SEEDS = 4;

  /** Where on a stress call's ranges it is tried: large enough for the seed to show. */
  private static final double[] POSITIONS = {0.5, 0.8};

  private final ProblemPrograms tools;

  private record Use(GeneratorCall call, int seed, Place place, Content input) {
    /** A call that gives its own seed says that it is meant to make one fixed input. */
    boolean fixed() {
      return call.arguments(0).equals(call.arguments(1));
    }
  }

  private GeneratorChecks(ProblemPrograms tools) {
    this.tools = tools;
  }

  /** Calls are repeated in other JVMs, as the order of a {@code Set.of} is the same within one. */
  static List<Finding> of(Gauntlet gauntlet, ProblemPrograms first, Suite suite) {
    List<Finding> findings = new ArrayList<>();
    Map<String, List<Use>> byGenerator = new TreeMap<>();
    for (Use use : uses(first, suite, findings)) {
      byGenerator.computeIfAbsent(use.call().generator(), name -> new ArrayList<>()).add(use);
    }
    try (ProblemPrograms second = gauntlet.programs(first.problem())) {
      GeneratorChecks checks = new GeneratorChecks(second);
      gauntlet.map(List.copyOf(byGenerator.values()), checks::check).forEach(findings::addAll);
    }
    return findings;
  }

  private static List<Use> uses(ProblemPrograms tools, Suite suite, List<Finding> findings) {
    List<Use> uses = new ArrayList<>();
    for (TestCase test : suite.tests()) {
      if (test.spec() instanceof TestSpec.Generated made) {
        uses.add(new Use(made.call(), made.seed(), made.place(), test.input()));
      }
    }
    for (CallTemplate template : tools.problem().stress()) {
      try {
        for (double position : POSITIONS) {
          double[] positions = new double[template.slots().size()];
          Arrays.fill(positions, position);
          GeneratorCall call = template.at(positions);
          Use use = new Use(call, 0, template.place(), tools.generate(call, 0));
          requireValid(tools, use);
          uses.add(use);
        }
      } catch (BadInputException e) {
        findings.addAll(Finding.broken(Kind.BROKEN_PROBLEM, e));
      }
    }
    return uses;
  }

  private static void requireValid(ProblemPrograms tools, Use use) {
    String call = "the call '" + use.call().describe(use.seed()) + "'";
    Optional<Violation> broken = tools.validate(NamedInput.of("the input of " + call, use.input()));
    if (broken.isPresent()) {
      throw new BadInputException(
          use.place(),
          call + " made an invalid input: " + broken.get().message(),
          "Mend the generator, or narrow its parameters.");
    }
  }

  private List<Finding> check(List<Use> uses) {
    try {
      for (Use use : uses) {
        if (differs(use, use.seed())) {
          return List.of(nondeterministic(use));
        }
      }
      List<Use> seeded = uses.stream().filter(use -> !use.fixed()).toList();
      boolean varies = seeded.isEmpty() || seeded.stream().anyMatch(this::dependsOnSeed);
      return varies ? List.of() : List.of(seedIgnored(seeded.get(0)));
    } catch (BadInputException e) {
      return Finding.broken(Kind.BROKEN_PROBLEM, e);
    }
  }

  private boolean dependsOnSeed(Use use) {
    return IntStream.rangeClosed(1, OTHER_SEEDS).anyMatch(i -> differs(use, use.seed() ^ i));
  }

  private boolean differs(Use use, int seed) {
    return !tools.generate(use.call(), seed).hash().equals(use.input().hash());
  }

  private static Finding nondeterministic(Use use) {
    return Finding.error(
        Kind.NONDETERMINISTIC_GENERATOR,
        use.place(),
        "the call '" + use.call().describe(use.seed()) + "' gave two different inputs",
        "In "
            + use.call().generator()
            + ", draw everything from the seed: no clock, no unseeded random numbers, and no order"
            + " that depends on hash codes.");
  }

  private static Finding seedIgnored(Use use) {
    return Finding.error(
        Kind.SEED_IGNORED,
        use.place(),
        "no call of " + use.call().generator() + " gives another input for another seed",
        "Draw its choices from the seed. If a call is meant to give one fixed input, add seed=0 to it.");
  }
}
