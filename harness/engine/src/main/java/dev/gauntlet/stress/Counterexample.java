package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;

/**
 * A valid input on which a solution failed in a fresh process.
 *
 * @param actual the start of what the solution printed
 * @param place the line of the solution that threw, if one did
 * @param foundBytes the size of the input that it was shrunk from
 * @param cutShort whether shrinking ran out of time or was interrupted
 */
public record Counterexample(
    Verdict verdict,
    byte[] input,
    byte[] expected,
    byte[] actual,
    String message,
    Place place,
    long foundBytes,
    boolean cutShort) {

  /** A test, and how it was failed in a fresh process. */
  public static Counterexample of(TestCase test, TestRunner.Outcome outcome) {
    TestResult result = outcome.result();
    return new Counterexample(
        result.verdict(),
        test.input().bytes(),
        test.answer().bytes(),
        outcome.output(),
        result.message(),
        result.place(),
        test.input().size(),
        false);
  }

  public TestCase asTest() {
    return new TestCase(Trials.SPEC, "", Content.of(input), Content.of(expected));
  }

  Counterexample shrunkFrom(long bytes, boolean stopped) {
    return new Counterexample(verdict, input, expected, actual, message, place, bytes, stopped);
  }

  /** Failures of one kind have the same verdict and, for RTE, the same exception or exit code. */
  String kind() {
    return verdict == Verdict.RTE ? message.split(":| at ", 2)[0] : verdict.name();
  }
}
