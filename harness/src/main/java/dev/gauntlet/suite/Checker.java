package dev.gauntlet.suite;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.compare.Comparison;
import dev.gauntlet.compare.Difference;
import dev.gauntlet.diagnostic.JudgeFault;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Decides whether an output is right. Thread-safe. */
public interface Checker {

  /** Empty if the output is right. */
  Optional<Difference> check(Test test, InputStream output) throws IOException;

  /** Differs between any two checkers that could decide differently. */
  String identity();

  default Optional<Difference> check(Test test, byte[] output) {
    try {
      return check(test, new ByteArrayInputStream(output));
    } catch (IOException e) {
      throw new JudgeFault("cannot read an answer", e, "Run the command again.");
    }
  }

  record ByTokens(CompareOptions options) implements Checker {
    @Override
    public Optional<Difference> check(Test test, InputStream output) throws IOException {
      try (InputStream answer = test.answer().open()) {
        return Comparison.firstDifference(options, answer, output);
      }
    }

    @Override
    public String identity() {
      return options.toString();
    }
  }
}
