package dev.gauntlet.verify.mutation;

import dev.gauntlet.suite.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The tests that a program passes, in the order that kills its mutants most cheaply. Quick tests
 * come first, because a mutant that takes much longer on one of them is in an endless loop.
 */
final class TestOrder {
  private static final long MAX_QUICK_MS = 15;

  private final List<TestCase> quick = new ArrayList<>();
  private final List<TestCase> slow = new ArrayList<>();

  /** Times the original program on each test. */
  TestOrder(MutantRunner original, List<TestCase> tests) {
    for (TestCase test :
        tests.stream().sorted(Comparator.comparingLong(t -> t.input().size())).toList()) {
      MutantRunner.TimedScreening run = original.time(test);
      if (run.passedInSharedJvm()
          && run.ms() > MAX_QUICK_MS
          && run.ms() < MutantRunner.MIN_LOOP_MS) {
        // The JVM may only have been warming up.
        run = original.time(test);
      }
      if (run.passedInSharedJvm() && run.ms() <= MAX_QUICK_MS) {
        quick.add(test);
      } else if (run.screening().passed() || original.passesInFreshProcess(test)) {
        slow.add(test);
      }
    }
  }

  Optional<TestCase> firstFailed(MutantRunner mutant) {
    return quick.stream()
        .filter(test -> !mutant.passesQuickly(test))
        .findFirst()
        .or(() -> slow.stream().filter(test -> !mutant.passes(test)).findFirst());
  }
}
