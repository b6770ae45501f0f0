package dev.gauntlet.verify.solution;

import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Expectation;
import dev.gauntlet.problem.Group;
import dev.gauntlet.verdict.GroupScore;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Scoring;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds one of a package's submissions to the rules of the ICPC format, over all of its tests. */
public final class ExpectationRules {
  private ExpectationRules() {}

  /** A rule that was not kept, in words that follow "expected", and the test that broke it. */
  public record Breach(String expected, String got, Optional<TestResult> test) {}

  /** The verdicts that a submission is mainly there to get. */
  static Label label(ExampleSolution submission) {
    Set<Verdict> verdicts = EnumSet.complementOf(EnumSet.of(Verdict.CE, Verdict.JE));
    for (Expectation rule : submission.expectations()) {
      if (rule.tests().isEmpty()) {
        boolean mustFail = !rule.required().contains(Expectation.ExpectedVerdict.AC);
        Set<Expectation.ExpectedVerdict> telling = mustFail ? rule.required() : rule.permitted();
        verdicts.removeIf(verdict -> !telling.contains(outcome(verdict)));
      }
    }
    return new Label(
        submission.folder(),
        verdicts.isEmpty() ? Set.of(Verdict.WA, Verdict.TLE, Verdict.RTE) : verdicts);
  }

  private static Expectation.ExpectedVerdict outcome(Verdict verdict) {
    return switch (verdict) {
      case AC -> Expectation.ExpectedVerdict.AC;
      case WA -> Expectation.ExpectedVerdict.WA;
      case TLE -> Expectation.ExpectedVerdict.TLE;
      default -> Expectation.ExpectedVerdict.RTE;
    };
  }

  static Optional<Breach> breach(
      ExampleSolution submission, Result result, List<TestResult> tests) {
    return submission.expectations().stream()
        .flatMap(rule -> breach(rule, result, tests).stream())
        .findFirst();
  }

  private static Optional<Breach> breach(Expectation rule, Result result, List<TestResult> all) {
    List<TestResult> tests =
        all.stream()
            .filter(test -> rule.covers(Group.pathInData(test.group(), test.name())))
            .toList();
    String where = rule.tests().map(glob -> " in " + glob.text()).orElse("");
    Optional<TestResult> offence =
        tests.stream()
            .filter(test -> !rule.permitted().contains(outcome(test.verdict())))
            .findFirst();
    if (offence.isPresent()) {
      return Optional.of(
          new Breach(
              "only " + names(rule.permitted()) + where,
              JudgedSolution.describe(offence.get()),
              offence));
    }
    if (tests.stream().noneMatch(test -> rule.required().contains(outcome(test.verdict())))) {
      String got =
          tests.stream()
              .map(test -> test.verdict().name())
              .distinct()
              .collect(Collectors.joining(" and "));
      return Optional.of(
          new Breach(
              names(rule.required()) + " on some test" + where,
              got.isEmpty() ? "no such test" : "only " + got,
              Optional.empty()));
    }
    if (tests.stream().noneMatch(test -> test.feedback().contains(rule.message()))) {
      return Optional.of(
          new Breach(
              "the checker to say '" + rule.message() + "'" + where,
              "no such message",
              Optional.empty()));
    }
    return rule.score().flatMap(range -> ofScore(rule, range, result, where));
  }

  private static Optional<Breach> ofScore(
      Expectation rule, Expectation.ScoreRange range, Result result, String where) {
    List<GroupScore> groups =
        result.groups().stream()
            .filter(group -> rule.covers(Group.pathInData(group.name(), group.name())))
            .toList();
    double score = groups.stream().mapToDouble(GroupScore::score).sum();
    if (range.contains(score, groups.stream().mapToDouble(GroupScore::maxScore).sum())) {
      return Optional.empty();
    }
    String wanted =
        range.partial()
            ? "a partial score"
            : "a score of "
                + points(range.min())
                + (range.max() > range.min() ? " to " + points(range.max()) : "");
    return Optional.of(new Breach(wanted + where, points(score), Optional.empty()));
  }

  private static String points(double score) {
    return Scoring.rounded(score).toPlainString();
  }

  private static String names(Set<Expectation.ExpectedVerdict> outcomes) {
    return outcomes.stream()
        .sorted()
        .map(Expectation.ExpectedVerdict::name)
        .collect(Collectors.joining(" or "));
  }
}
