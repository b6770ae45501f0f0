package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The optional rules of a problem, beyond its tests and limits.
 *
 * @param checking empty if the default checker is used
 * @param settings the settings of each stored test, by its name
 * @param defaultSettings the settings for every other input
 * @param timeRule present while the time limit still has to be measured
 * @param validatorCases inputs that test the validators and the checker, and not solutions
 * @param encoding the declared or guessed encoding of the stored tests that are not Unicode
 * @param warnings what the reader left out or had to guess
 */
public record JudgingRules(
    Optional<CheckerConfig> checking,
    List<DeclaredProgram> validators,
    Map<String, TestSettings> settings,
    TestSettings defaultSettings,
    SolutionRules solutions,
    Optional<TimeRule> timeRule,
    List<TestSpec.Stored> validatorCases,
    Optional<Charset> encoding,
    List<Diagnostic> warnings,
    ProblemSources sources) {
  public JudgingRules {
    validators = List.copyOf(validators);
    settings = Map.copyOf(settings);
    validatorCases = List.copyOf(validatorCases);
    warnings = List.copyOf(warnings);
  }

  /**
   * How to derive a time limit: multiply the slowest run that must pass, and round up to a step.
   */
  public record TimeRule(double multiplier, long stepMs) {
    public long limitMs(long slowestMs) {
      long steps = Math.max(1, (long) Math.ceil(slowestMs * multiplier / stepMs));
      return Math.min(Limits.MAX_TIME_MS, steps * stepMs);
    }
  }

  /** Returns the rules of a problem that has only tests. */
  public static JudgingRules none(Languages languages) {
    SolutionRules any =
        new SolutionRules(
            languages,
            List.of(),
            Map.of(),
            Constants.NONE,
            Optional.empty(),
            Optional.empty(),
            List.of());
    return new JudgingRules(
        Optional.empty(),
        List.of(),
        Map.of(),
        TestSettings.NONE,
        any,
        Optional.empty(),
        List.of(),
        Optional.empty(),
        List.of(),
        ProblemSources.NONE);
  }

  public TestSettings settingsOf(TestSpec test) {
    return settings.getOrDefault(test.name(), defaultSettings);
  }

  public JudgingRules withChecker(CheckerConfig checker) {
    return with(Optional.of(checker), validators, solutions, timeRule);
  }

  /** Adds a validator to those that the problem has. */
  public JudgingRules withValidator(DeclaredProgram validator) {
    return with(
        checking,
        Stream.concat(validators.stream(), Stream.of(validator)).toList(),
        solutions,
        timeRule);
  }

  JudgingRules withoutTimeRule() {
    return with(checking, validators, solutions, Optional.empty());
  }

  JudgingRules withSolutions(SolutionRules other) {
    return with(checking, validators, other, timeRule);
  }

  private JudgingRules with(
      Optional<CheckerConfig> otherChecking,
      List<DeclaredProgram> otherValidators,
      SolutionRules otherSolutions,
      Optional<TimeRule> otherTimeRule) {
    return new JudgingRules(
        otherChecking,
        otherValidators,
        settings,
        defaultSettings,
        otherSolutions,
        otherTimeRule,
        validatorCases,
        encoding,
        warnings,
        sources);
  }

  JudgingRules withSources(ProblemSources other) {
    return new JudgingRules(
        checking,
        validators,
        settings,
        defaultSettings,
        solutions,
        timeRule,
        validatorCases,
        encoding,
        warnings,
        other);
  }

  JudgingRules withMoreWarnings(List<Diagnostic> more) {
    return new JudgingRules(
        checking,
        validators,
        settings,
        defaultSettings,
        solutions,
        timeRule,
        validatorCases,
        encoding,
        Stream.concat(warnings.stream(), more.stream()).toList(),
        sources);
  }
}
