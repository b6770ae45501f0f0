package dev.gauntlet.verify.mutation;

import dev.gauntlet.suite.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Inputs that a program passes, in the order that fails its mutants at the least cost: first those
 * that it passes in a blink, where a mutant that takes far longer is looping, and then the rest.
 */
final class Course {
  private static final long QUICK_MS = 15;

  private final List<TestCase> quick = new ArrayList<>();
  private final List<TestCase> slow = new ArrayList<>();

  /** Times the original. A slow first run may be the JVM's warming up, so it is tried again. */
  Course(Runs original, List<TestCase> tests) {
    for (TestCase test :
        tests.stream().sorted(Comparator.comparingLong(t -> t.input().size())).toList()) {
      OptionalLong cost = original.warmMs(test);
      if (cost.isPresent() && cost.getAsLong() > QUICK_MS && cost.getAsLong() < Runs.LOOPING_MS) {
        cost = original.warmMs(test);
      }
      if (cost.isPresent() && cost.getAsLong() <= QUICK_MS) {
        quick.add(test);
      } else if (cost.isPresent() || original.passesCold(test)) {
        slow.add(test);
      }
    }
  }

  Optional<TestCase> firstFailed(Runs mutant) {
    return quick.stream()
        .filter(test -> !mutant.passesQuickly(test))
        .findFirst()
        .or(() -> slow.stream().filter(test -> !mutant.passes(test)).findFirst());
  }
}
