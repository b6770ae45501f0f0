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
 * @param usual the settings for any other input
 * @param timeRule present while the time limit is still to be measured
 * @param trials the cases in data/invalid_input and the like, which test the problem's own programs
 * @param warnings about what Gauntlet judges without
 */
public record PackageParts(
    Optional<Checking> checking,
    List<PackageProgram> validators,
    Map<String, TestSettings> settings,
    TestSettings usual,
    SolutionRules solutions,
    Optional<TimeRule> timeRule,
    List<TestSpec.Stored> trials,
    List<Diagnostic> warnings) {
  public PackageParts {
    validators = List.copyOf(validators);
    settings = Map.copyOf(settings);
    trials = List.copyOf(trials);
    warnings = List.copyOf(warnings);
  }

  /** The limit is the slowest run that must pass, times the multiplier, rounded up to a step. */
  public record TimeRule(double multiplier, long stepMs) {
    public long limitMs(long slowestMs) {
      long steps = Math.max(1, (long) Math.ceil(slowestMs * multiplier / stepMs));
      return Math.min(Limits.MAX_TIME_MS, steps * stepMs);
    }
  }

  public static PackageParts none(Languages languages) {
    SolutionRules any =
        new SolutionRules(languages, List.of(), Map.of(), Constants.NONE, List.of());
    return new PackageParts(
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
    return settings.getOrDefault(test.name(), usual);
  }

  PackageParts withoutTimeRule() {
    return new PackageParts(
        checking, validators, settings, usual, solutions, Optional.empty(), trials, warnings);
  }
}
