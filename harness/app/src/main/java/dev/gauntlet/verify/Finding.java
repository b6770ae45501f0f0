package dev.gauntlet.verify;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import java.util.List;
import java.util.Locale;

/** Something that a check found, with its place and its remedy. */
public record Finding(Kind kind, Severity severity, Diagnostic diagnostic) {
  /** Scripts see these names, in lower case and with hyphens. */
  public enum Kind {
    BROKEN_PROBLEM,
    BROKEN_TEST,
    INCOMPLETE_PACKAGE,
    UNCHECKED_INPUT,
    NONDETERMINISTIC_GENERATOR,
    SEED_IGNORED,
    DUPLICATE_TEST,
    UNREACHED_BOUND,
    SAME_ANSWERS,
    REFERENCE_FAILS,
    STRESS_DISAGREES,
    WRONG_VERDICT,
    MISJUDGED_CASE,
    NOT_JUDGED,
    NO_ACCEPTED_SOLUTION,
    CLOSE_TIMING,
    MISSED_MUTANT,
    NOT_MUTATED,
    JUDGE_FAULT;

    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** In the order of the exit codes that they lead to, from 0 to 3. */
  public enum Severity {
    WARNING,
    /** A check failed. */
    ERROR,
    /** The problem cannot be used as it is. */
    BROKEN,
    /** The judge failed, which says nothing about the problem. */
    FAULT;

    public String word() {
      return switch (this) {
        case WARNING -> "warning";
        case ERROR, BROKEN -> "error";
        case FAULT -> "judge error";
      };
    }
  }

  static Finding warning(Kind kind, Place place, String message, String remedy) {
    return new Finding(kind, Severity.WARNING, new Diagnostic(place, message, remedy));
  }

  static Finding error(Kind kind, Place place, String message, String remedy) {
    return new Finding(kind, Severity.ERROR, new Diagnostic(place, message, remedy));
  }

  static List<Finding> broken(Kind kind, BadInputException cause) {
    return cause.diagnostics().stream().map(d -> new Finding(kind, Severity.BROKEN, d)).toList();
  }

  static Finding fault(Diagnostic diagnostic) {
    return new Finding(Kind.JUDGE_FAULT, Severity.FAULT, diagnostic);
  }

  /** Not yet safe to print. */
  public String render() {
    return diagnostic.render(severity.word());
  }
}
