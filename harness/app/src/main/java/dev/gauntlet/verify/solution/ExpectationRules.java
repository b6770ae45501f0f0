package dev.gauntlet.verify.solution;

import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Expectation;
import dev.gauntlet.problem.Expectation.ExpectedVerdict;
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

/** Checks the result of an ICPC package's example solution against the rules of that format. */
final class ExpectationRules {
  private ExpectationRules() {}

  /**
   * A broken rule, in words for "expected ..., but got ...", and the test that broke it, if any.
   */
  record Mismatch(String expected, String actual, Optional<TestResult> test) {}

  /** Returns the label that comes nearest to the rules of an example solution. */
  static Label label(ExampleSolution example) {
    Set<Verdict> verdicts = EnumSet.complementOf(EnumSet.of(Verdict.CE, Verdict.JE));
    for (Expectation rule : example.expectations()) {
      if (rule.tests().isEmpty()) {
        boolean mustFail = !rule.required().contains(ExpectedVerdict.AC);
        Set<ExpectedVerdict> expected = mustFail ? rule.required() : rule.permitted();
        verdicts.removeIf(verdict -> !isIn(expected, verdict));
      }
    }
    Set<Verdict> anyFailure = Set.of(Verdict.WA, Verdict.TLE, Verdict.RTE);
    return new Label(example.folder(), verdicts.isEmpty() ? anyFailure : verdicts);
  }

  private static boolean isIn(Set<ExpectedVerdict> expected, Verdict verdict) {
    return expected.contains(
        switch (verdict) {
          case AC -> ExpectedVerdict.AC;
          case WA -> ExpectedVerdict.WA;
          case TLE -> ExpectedVerdict.TLE;
          default -> ExpectedVerdict.RTE;
        });
  }

  static Optional<Mismatch> firstMismatch(
      ExampleSolution example, Result result, List<TestResult> tests) {
    return example.expectations().stream()
        .flatMap(rule -> checkTests(rule, tests).or(() -> checkScore(rule, result)).stream())
        .findFirst();
  }

  private static Optional<Mismatch> checkTests(Expectation rule, List<TestResult> all) {
    List<TestResult> tests =
        all.stream()
            .filter(test -> rule.covers(Group.pathInData(test.group(), test.name())))
            .toList();
    for (TestResult test : tests) {
      if (!isIn(rule.permitted(), test.verdict())) {
        String expected = "only " + names(rule.permitted()) + scope(rule);
        return Optional.of(
            new Mismatch(expected, JudgedSolution.describe(test), Optional.of(test)));
      }
    }
    if (tests.stream().noneMatch(test -> isIn(rule.required(), test.verdict()))) {
      List<String> seen = tests.stream().map(test -> test.verdict().name()).distinct().toList();
      String actual = seen.isEmpty() ? "no such test" : "only " + String.join(" and ", seen);
      return mismatch(rule, names(rule.required()) + " on some test", actual);
    }
    if (tests.stream().noneMatch(test -> test.feedback().contains(rule.message()))) {
      return mismatch(rule, "the checker to say '" + rule.message() + "'", "no such message");
    }
    return Optional.empty();
  }

  private static Optional<Mismatch> checkScore(Expectation rule, Result result) {
    List<GroupScore> groups =
        result.groups().stream()
            .filter(group -> rule.covers(Group.pathInData(group.name(), group.name())))
            .toList();
    double score = groups.stream().mapToDouble(GroupScore::score).sum();
    double maxScore = groups.stream().mapToDouble(GroupScore::maxScore).sum();
    return rule.score()
        .filter(range -> !range.contains(score, maxScore))
        .flatMap(range -> mismatch(rule, describe(range), Scoring.text(score)));
  }

  private static String describe(Expectation.ScoreRange range) {
    String upTo = range.max() > range.min() ? " to " + Scoring.text(range.max()) : "";
    return range.partial() ? "a partial score" : "a score of " + Scoring.text(range.min()) + upTo;
  }

  private static Optional<Mismatch> mismatch(Expectation rule, String expected, String actual) {
    return Optional.of(new Mismatch(expected + scope(rule), actual, Optional.empty()));
  }

  private static String scope(Expectation rule) {
    return rule.tests().map(glob -> " in " + glob.text()).orElse("");
  }

  private static String names(Set<ExpectedVerdict> verdicts) {
    return verdicts.stream().sorted().map(Enum::name).collect(Collectors.joining(" or "));
  }
}
