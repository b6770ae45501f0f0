package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an ICPC package can add to plain tests.
 *
 * @param settings by the name of a stored test
 * @param defaultSettings the settings for any other input
 * @param timeRule present while the time limit is still to be measured
 * @param validatorCases the cases in data/invalid_input and the like, which test the problem's own
 *     programs
 * @param warnings about what Gauntlet judges without
 */
public record JudgingRules(
    Optional<CheckerConfig> checking,
    List<DeclaredProgram> validators,
    Map<String, TestSettings> settings,
    TestSettings defaultSettings,
    SolutionRules solutions,
    Optional<TimeRule> timeRule,
    List<TestSpec.Stored> validatorCases,
    List<Diagnostic> warnings) {
  public JudgingRules {
    validators = List.copyOf(validators);
    settings = Map.copyOf(settings);
    validatorCases = List.copyOf(validatorCases);
    warnings = List.copyOf(warnings);
  }

  /** The limit is the slowest run that must pass, times the multiplier, rounded up to a step. */
  public record TimeRule(double multiplier, long stepMs) {
    public long limitMs(long slowestMs) {
      long steps = Math.max(1, (long) Math.ceil(slowestMs * multiplier / stepMs));
      return Math.min(Limits.MAX_TIME_MS, steps * stepMs);
    }
  }

  public static JudgingRules none(Languages languages) {
    SolutionRules any =
        new SolutionRules(languages, List.of(), Map.of(), Constants.NONE, List.of());
    return new JudgingRules(
        Optional.empty(),
        List.of(),
        Map.of(),
        TestSettings.NONE,
        any,
        Optional.empty(),
        List.of(),
        List.of());
  }

  public TestSettings settingsOf(TestSpec test) {
    return settings.getOrDefault(test.name(), defaultSettings);
  }

  public JudgingRules withoutTimeRule() {
    return new JudgingRules(
        checking,
        validators,
        settings,
        defaultSettings,
        solutions,
        Optional.empty(),
        validatorCases,
        warnings);
  }
}
