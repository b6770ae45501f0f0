package dev.gauntlet.verdict;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Group;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a solution did on a problem. A test that was not run earns nothing, so after a stop at the
 * first failure the score is only a lower bound.
 *
 * @param message the compiler's for CE, else that of the test that decided; it may have many lines
 * @param place the line of the solution's source that is to blame, if one is known
 */
public record Result(
    Verdict verdict, String message, Place place, List<GroupScore> groups, List<TestResult> tests) {

  public Result {
    groups = List.copyOf(groups);
    tests = List.copyOf(tests);
  }

  public record GroupScore(String name, double score, double maxScore, int passed, int total) {}

  /** The first failure in the given order decides, unless the judge failed on any test. */
  public static Result of(List<Group> groups, List<TestResult> tests) {
    Optional<TestResult> deciding = deciding(tests);
    return new Result(
        deciding.map(TestResult::verdict).orElse(Verdict.AC),
        deciding.map(TestResult::message).orElse(""),
        deciding.map(TestResult::place).orElse(Place.NOWHERE),
        scores(groups, tests),
        tests);
  }

  /** CE or JE, before any test was run. */
  public static Result untested(List<Group> groups, Verdict verdict, String message, Place place) {
    return new Result(verdict, message, place, scores(groups, List.of()), List.of());
  }

  private static Optional<TestResult> deciding(List<TestResult> tests) {
    return tests.stream()
        .filter(test -> test.verdict() == Verdict.JE)
        .findFirst()
        .or(() -> tests.stream().filter(test -> test.verdict() != Verdict.AC).findFirst());
  }

  private static List<GroupScore> scores(List<Group> groups, List<TestResult> tests) {
    Map<String, List<TestResult>> passed =
        tests.stream()
            .filter(test -> test.verdict() == Verdict.AC)
            .collect(Collectors.groupingBy(TestResult::group));
    Set<String> failed = new HashSet<>();
    for (Group group : groups) {
      if (passed.getOrDefault(group.name(), List.of()).size() < group.tests().size()) {
        failed.add(group.name());
      }
    }
    return groups.stream()
        .map(group -> score(group, passed.getOrDefault(group.name(), List.of()), failed))
        .toList();
  }

  private static GroupScore score(Group group, List<TestResult> passed, Set<String> failed) {
    int total = group.tests().size();
    double whole = failed.contains(group.name()) ? 0 : 1;
    double share =
        switch (group.scoring()) {
          case ALL_OR_NOTHING -> whole;
          case PER_TEST -> passed.stream().mapToDouble(TestResult::credit).sum() / total;
          case WORST_TEST ->
              whole * passed.stream().mapToDouble(TestResult::credit).min().orElse(0);
        };
    double score = Collections.disjoint(group.requires(), failed) ? group.score() * share : 0;
    return new GroupScore(group.name(), score, group.score(), passed.size(), total);
  }

  /** The test that gave the verdict, unless that is AC or came before any test. */
  public Optional<TestResult> failure() {
    return deciding(tests);
  }

  public double score() {
    return rounded(groups.stream().mapToDouble(GroupScore::score).sum());
  }

  public double maxScore() {
    return rounded(groups.stream().mapToDouble(GroupScore::maxScore).sum());
  }

  /** Whether a test came so near the time limit that another host might decide otherwise. */
  public boolean borderline() {
    return tests.stream().anyMatch(TestResult::borderline);
  }

  /** To a millionth, so that three thirds of 100 are 100. */
  private static double rounded(double points) {
    return Math.round(points * 1e6) / 1e6;
  }
}
