package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * A checker for a suite in which some inputs have no answer. It lets any output pass on those, and
 * returns the start of the output as its feedback, for a person to read.
 */
record UnansweredChecker(Problem problem, Checker forAnswered) implements Checker {
  private static final int MAX_SHOWN_BYTES = 1 << 12;

  @Override
  public CheckResult check(TestCase test, InputStream output) throws IOException {
    if (!problem.lacksAnswer(test.spec())) {
      return forAnswered.check(test, output);
    }
    String start = new String(output.readNBytes(MAX_SHOWN_BYTES), UTF_8);
    return new CheckResult(Optional.empty(), 1, start + (output.read() < 0 ? "" : "..."));
  }

  @Override
  public String identity() {
    return Hash.ofParts("unanswered", forAnswered.identity());
  }
}
