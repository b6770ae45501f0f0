package dev.gauntlet.verify.mutation;

import dev.gauntlet.verdict.Counterexample;
import java.nio.file.Path;
import java.util.Optional;

/** Whether the tests caught a mutant. */
public sealed interface MutantStatus {
  /** Returns the name that the text and the JSON use. */
  String id();

  /** It failed one of the problem's tests. */
  record Killed(String test) implements MutantStatus {
    @Override
    public String id() {
      return "killed";
    }
  }

  /** It passes the tests, but in a fresh process it fails an input that the original passes. */
  record Missed(Counterexample counterexample, Optional<Path> savedAs) implements MutantStatus {
    @Override
    public String id() {
      return "missed";
    }
  }

  /** No difference was found. It may be equivalent to the original. */
  record Undecided() implements MutantStatus {
    @Override
    public String id() {
      return "undecided";
    }
  }
}
