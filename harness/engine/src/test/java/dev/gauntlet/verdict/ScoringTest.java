package dev.gauntlet.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
  /** A test is the credit that it earned, "WA", or "-" if it was not run. */
  @ParameterizedTest
  @CsvSource({
    "ALL_OR_NOTHING, 1 1 1,     60",
    "ALL_OR_NOTHING, 1 WA 1,    0",
    "ALL_OR_NOTHING, 1 1 -,     0",
    "PER_TEST,       1 WA 1,    40",
    "PER_TEST,       1 0.5 -,   30",
    "WORST_TEST,     1 0.5 0.9, 30",
    "WORST_TEST,     1 0.5 WA,  0",
  })
  void aGroupScoresByItsRule(Group.ScoringRule rule, String tests, double score) {
    Result result = Result.of(List.of(group("g", 60, rule, 3)), results("g", tests));
    assertThat(result.score()).isEqualTo(score);
    assertThat(result.maxScore()).isEqualTo(60);
  }

  @Test
  void aGroupScoresNothingIfOneThatItRequiresFailed() {
    Group easy = group("easy", 40, Group.ScoringRule.PER_TEST, 2);
    Group hard = group("hard", 60, Group.ScoringRule.PER_TEST, 1, "easy");
    List<TestResult> tests = new ArrayList<>(results("easy", "1 WA"));
    tests.addAll(results("hard", "1"));
    assertThat(Scoring.scoreGroups(List.of(easy, hard), tests))
        .extracting(GroupScore::score)
        .containsExactly(20.0, 0.0);
  }

  @ParameterizedTest
  @CsvSource({
    "1.005, 1.01",
    "1.0049999999999997, 1.01",
    "1.004, 1",
    "99.99999999999999, 100",
    "2.675, 2.68",
    "0, 0"
  })
  void aScoreIsRoundedHalfUpToTwoDecimals(double score, String text) {
    assertThat(Scoring.text(score)).isEqualTo(text);
    assertThat(Scoring.round(score)).isEqualTo(Double.parseDouble(text));
  }

  private static Group group(
      String name, double score, Group.ScoringRule rule, int size, String... requires) {
    List<TestSpec> tests = Collections.nCopies(size, new TestSpec.Written(name, Place.NOWHERE, ""));
    return new Group(name, score, rule, tests, List.of(requires), OptionalDouble.empty());
  }

  private static List<TestResult> results(String group, String tests) {
    return Stream.of(tests.split(" "))
        .filter(test -> !test.equals("-"))
        .map(
            test ->
                test.equals("WA")
                    ? result(group, Verdict.WA, 0)
                    : result(group, Verdict.AC, Double.parseDouble(test)))
        .toList();
  }

  private static TestResult result(String group, Verdict verdict, double credit) {
    return new TestResult(
        "t", group, verdict, 0, 0, 0, false, false, 1, "", "", "", Place.NOWHERE, credit, "");
  }
}
