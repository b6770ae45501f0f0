package dev.gauntlet.problem;

import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Tests that are scored together.
 *
 * @param requires the groups whose every test must pass for this one to score
 * @param testScore the score from a checker that stands for a whole test, where that is not simply
 *     a test's share of the group
 */
public record Group(
    String name,
    double score,
    Scoring scoring,
    List<TestSpec> tests,
    List<String> requires,
    OptionalDouble testScore) {
  public static final String SAMPLE = "sample";
  public static final String SECRET = "secret";

  public Group {
    tests = List.copyOf(tests);
    requires = List.copyOf(requires);
  }

  public Group(String name, double score, Scoring scoring, List<TestSpec> tests) {
    this(name, score, scoring, tests, List.of(), OptionalDouble.empty());
  }

  public enum Scoring {
    ALL_OR_NOTHING,
    PER_TEST,
    /** As all-or-nothing, but a checker's lowest partial score counts for the whole group. */
    WORST_TEST
  }

  /** A test's or a group's name as a package writes it, starting with sample or secret. */
  public static String pathInData(String group, String name) {
    return group.equals(SAMPLE) || group.equals(SECRET) ? name : SECRET + "/" + name;
  }

  /** What a checker gives a test that it scores in full. */
  public double fullTestScore() {
    return testScore.orElse(scoring == Scoring.PER_TEST ? score / tests.size() : score);
  }

  public Group with(double otherScore, List<TestSpec> otherTests) {
    return new Group(name, otherScore, scoring, otherTests, requires, testScore);
  }

  public Group requiring(Collection<String> more) {
    List<String> all = Stream.concat(requires.stream(), more.stream()).distinct().toList();
    return new Group(name, score, scoring, tests, all, testScore);
  }
}
