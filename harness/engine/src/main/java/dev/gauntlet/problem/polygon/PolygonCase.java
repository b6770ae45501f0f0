package dev.gauntlet.problem.polygon;

import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.reading.ProblemBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One test of a Polygon testset.
 *
 * @param number the number of its file, with at least two digits
 * @param group the name of its group in Polygon, or an empty text
 * @param named makes the test, once its group has given it a name
 */
record PolygonCase(
    String number,
    String group,
    boolean sample,
    double points,
    Optional<Path> answer,
    Function<String, TestSpec> named) {

  private static final int MAX_NUMBER_AFTER_GAP = 999;

  static List<PolygonCase> allIn(
      XmlElement testset, ProblemBuilder problem, PolygonPrograms programs) {
    List<XmlElement> listed = testset.all("tests/test");
    Optional<XmlElement> count = testset.find("test-count");
    if (count.isPresent() && count.get().integer(0, Integer.MAX_VALUE) != listed.size()) {
      throw count
          .get()
          .error(
              "this counts " + count.get().text() + " tests, but <tests> lists " + listed.size(),
              "Make the two agree.");
    }
    if (listed.isEmpty()) {
      throw testset.error("this testset has no tests", "Add some in Polygon.");
    }
    XmlElement inputs = testset.require("input-path-pattern");
    XmlElement answers = testset.require("answer-path-pattern");
    List<Integer> numbers = numbers(listed, inputs, problem);
    List<PolygonCase> tests = new ArrayList<>();
    for (XmlElement test : listed) {
      int number = numbers.get(tests.size());
      Optional<Path> answer = problem.findFile(path(answers, number), test.place());
      Function<String, TestSpec> named;
      if (test.attribute("cmd").isPresent()
          && problem.findFile(path(inputs, number), test.place()).isEmpty()) {
        GeneratorCall call = programs.generatorCall(test);
        named = name -> new TestSpec.Generated(name, test.place(), call, 0, answer);
      } else {
        Path input = problem.requireFile(path(inputs, number), test.place());
        named = name -> new TestSpec.Stored(name, input, answer);
      }
      tests.add(
          new PolygonCase(
              String.format(Locale.ROOT, "%02d", number),
              test.attribute("group").orElse(""),
              test.flag("sample"),
              test.points().orElse(0.0),
              answer,
              named));
    }
    return tests;
  }

  /**
   * Polygon numbers the files from 1. A package that was cut down by hand can have gaps, which are
   * accepted only if no test is generated and there is exactly one file for each.
   */
  private static List<Integer> numbers(
      List<XmlElement> listed, XmlElement inputs, ProblemBuilder problem) {
    List<Integer> regular = IntStream.rangeClosed(1, listed.size()).boxed().toList();
    Predicate<Integer> exists =
        number -> problem.findFile(path(inputs, number), inputs.place()).isPresent();
    if (listed.stream().anyMatch(test -> test.attribute("cmd").isPresent())
        || regular.stream().allMatch(exists)) {
      return regular;
    }
    List<Integer> found =
        IntStream.rangeClosed(1, MAX_NUMBER_AFTER_GAP).boxed().filter(exists).toList();
    if (found.size() != listed.size()) {
      return regular;
    }
    problem.warn(
        inputs.place(),
        "the tests' files have gaps in their numbers, so they are matched to <tests> in order",
        "Number them from 1 to " + listed.size() + ".");
    return found;
  }

  private static String path(XmlElement pattern, int number) {
    if (!pattern.text().matches("[^%]*%(0[1-9])?d[^%]*")) {
      throw pattern.error(
          "'" + pattern.text() + "' is not a pattern for numbered files",
          "Write it like tests/%02d.");
    }
    return String.format(Locale.ROOT, pattern.text(), number);
  }

  /** Polygon tells a validator the test's group, because each group can have its own bounds. */
  TestSettings settings(String testset) {
    List<String> arguments = new ArrayList<>(List.of("--testset", testset));
    if (!group.isEmpty()) {
      arguments.addAll(List.of("--group", group));
    }
    return new TestSettings(List.of(), Optional.empty(), arguments, Map.of());
  }
}
