package dev.gauntlet.suite;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.compare.Comparison;
import dev.gauntlet.compare.Difference;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.ProcessRunner;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Decides whether a solution is right on a test. Thread-safe. */
public interface Checker {
  int MAX_OUTPUT_KEPT = 1 << 16;

  /**
   * What a checker made of an output.
   *
   * @param difference empty if the output is right
   * @param credit the share of the test's score that a right output earns
   * @param feedback what a problem's own checker said, as it is
   */
  record Ruling(Optional<Difference> difference, double credit, String feedback) {
    static final Ruling RIGHT = new Ruling(Optional.empty(), 1, "");
  }

  /** One run in a fresh process, with the start of its output. A run that failed is not checked. */
  record Attempt(Measurements measured, Ruling ruling, byte[] output) {}

  /** Throws {@link JudgeFailureException} if the problem's own checker fails. */
  Ruling rule(TestCase test, InputStream output) throws IOException;

  /** Differs between any two checkers that could decide differently. */
  String identity();

  /** Then there is no output to check afterwards, and only {@link #attempt} can judge. */
  default boolean interactive() {
    return false;
  }

  /** Empty if the output is right. */
  default Optional<Difference> check(TestCase test, byte[] output) {
    try {
      return rule(test, new ByteArrayInputStream(output)).difference();
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read an answer", e, "Run the command again.");
    }
  }

  default Attempt attempt(ProcessRunner runner, Program solution, TestCase test, Limits limits) {
    return runner.run(
        solution,
        List.of(),
        test.input(),
        limits,
        (measured, output) -> {
          byte[] head = output.readNBytes(MAX_OUTPUT_KEPT);
          boolean failed = !measured.succeeded() || measured.cpuUs() > limits.timeMs() * 1000;
          InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), output);
          return new Attempt(measured, failed ? Ruling.RIGHT : rule(test, all), head);
        });
  }

  /** The default checker. Stored tests may have options of their own, by their names. */
  record ByTokens(CompareOptions options, SortedMap<String, CompareOptions> byTest)
      implements Checker {
    public ByTokens(CompareOptions options) {
      this(options, new TreeMap<>());
    }

    @Override
    public Ruling rule(TestCase test, InputStream output) throws IOException {
      try (InputStream answer = test.answer().open()) {
        return new Ruling(
            Comparison.firstDifference(byTest.getOrDefault(test.name(), options), answer, output),
            1,
            "");
      }
    }

    @Override
    public String identity() {
      return Hash.ofParts(options, byTest);
    }
  }
}
