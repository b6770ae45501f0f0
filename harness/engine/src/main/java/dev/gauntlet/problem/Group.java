package dev.gauntlet.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A group of tests that are scored together.
 *
 * @param requires the groups that must pass all their tests for this group to score
 * @param testScore the checker's score that means full marks on one test; if empty, it is the
 *     test's share of the group's score
 */
public record Group(
    String name,
    double score,
    ScoringRule scoring,
    List<TestSpec> tests,
    List<String> requires,
    OptionalDouble testScore) {
  public static final String SAMPLE = "sample";
  public static final String SECRET = "secret";

  public Group {
    tests = List.copyOf(tests);
    requires = List.copyOf(requires);
  }

  public Group(String name, double score, ScoringRule scoring, List<TestSpec> tests) {
    this(name, score, scoring, tests, List.of(), OptionalDouble.empty());
  }

  /** Returns the groups of a problem that gives 100 for passing every test, the samples too. */
  public static List<Group> passFail(List<TestSpec> samples, List<TestSpec> secret) {
    List<Group> groups = new ArrayList<>();
    if (!samples.isEmpty()) {
      groups.add(
          new Group(SAMPLE, secret.isEmpty() ? 100 : 0, ScoringRule.ALL_OR_NOTHING, samples));
    }
    if (!secret.isEmpty()) {
      List<String> earlier = groups.stream().map(Group::name).toList();
      groups.add(new Group(SECRET, 100, ScoringRule.ALL_OR_NOTHING, secret).requiring(earlier));
    }
    return groups;
  }

  /** How the results of the tests make up the score. Stored grades depend on these names. */
  public enum ScoringRule {
    /**
     * Every test must pass. The lowest partial score from a testlib checker applies to the group.
     */
    ALL_OR_NOTHING,
    PER_TEST,
    /**
     * As all-or-nothing, but an ICPC checker may give partial scores, of which the lowest counts.
     */
    WORST_TEST
  }

  /**
   * Returns the groups with only some of their tests. A group that is left empty goes, with its
   * score. If no score would remain, the last group gets all of it.
   */
  static List<Group> keeping(List<Group> groups, Predicate<TestSpec> keep) {
    List<String> names =
        groups.stream()
            .filter(group -> group.tests.stream().anyMatch(keep))
            .map(Group::name)
            .toList();
    List<Group> kept = new ArrayList<>();
    for (Group group : groups) {
      if (names.contains(group.name)) {
        List<TestSpec> tests = group.tests.stream().filter(keep).toList();
        List<String> requires = group.requires.stream().filter(names::contains).toList();
        kept.add(
            new Group(group.name, group.score, group.scoring, tests, requires, group.testScore));
      }
    }
    if (!kept.isEmpty() && kept.stream().allMatch(group -> group.score == 0)) {
      Group last = kept.remove(kept.size() - 1);
      kept.add(last.with(groups.stream().mapToDouble(Group::score).sum(), last.tests));
    }
    return kept;
  }

  /** Returns the path below data/ of a test or a group. It starts with "sample" or "secret". */
  public static String pathInData(String group, String name) {
    return group.equals(SAMPLE) || group.equals(SECRET) ? name : SECRET + "/" + name;
  }

  /** Returns the checker's score that means full marks on one test of this group. */
  public double fullTestScore() {
    return testScore.orElse(scoring == ScoringRule.PER_TEST ? score / tests.size() : score);
  }

  public Group with(double otherScore, List<TestSpec> otherTests) {
    return new Group(name, otherScore, scoring, otherTests, requires, testScore);
  }

  public Group requiring(Collection<String> more) {
    List<String> all = Stream.concat(requires.stream(), more.stream()).distinct().toList();
    return new Group(name, score, scoring, tests, all, testScore);
  }
}
