package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.io.Glob;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Expectation;
import dev.gauntlet.problem.Expectation.ExpectedVerdict;
import dev.gauntlet.problem.Group;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the example solutions in submissions/, and what their folders and submissions.yaml expect
 * of them.
 */
public final class SubmissionsFolder {
  private static final List<String> RULES =
      List.of("permitted", "required", "score", "message", "use_for_time_limit");
  private static final List<String> PROPERTIES =
      List.of("language", "entrypoint", "authors", "model_solution");
  private static final String PARTIAL = "partially_accepted";
  private static final YamlNode DEFAULT_RULES =
      defaults(
          """
      accepted: {permitted: [AC]}
      rejected: {required: [RTE, TLE, WA]}
      wrong_answer: {permitted: [AC, WA], required: [WA]}
      time_limit_exceeded: {permitted: [AC, TLE], required: [TLE]}
      run_time_error: {permitted: [AC, RTE], required: [RTE]}
      brute_force: {permitted: [AC, RTE, TLE], required: [RTE, TLE]}
      """);
  private static final YamlNode LEGACY_OVERRIDES =
      defaults(
          """
      wrong_answer: {use_for_time_limit: false}
      time_limit_exceeded: {permitted: [AC, WA, TLE]}
      run_time_error: {permitted: [AC, WA, TLE, RTE]}
      """);

  private final boolean legacy;
  private final YamlNode yaml;

  private SubmissionsFolder(boolean legacy, YamlNode yaml) {
    this.legacy = legacy;
    this.yaml = yaml;
  }

  private static YamlNode defaults(String text) {
    return Yaml.parse(text, Place.NOWHERE);
  }

  /** Returns the names of the folders that imply an expected result. */
  public static List<String> labels() {
    return Stream.concat(DEFAULT_RULES.entries().keySet().stream(), Stream.of(PARTIAL)).toList();
  }

  static List<ExampleSolution> read(
      ProblemYaml metadata, List<Group> groups, List<Diagnostic> warnings) {
    Path folder = metadata.folder().resolve("submissions");
    Path file = folder.resolve("submissions.yaml");
    YamlNode yaml =
        Files.exists(file)
            ? metadata.text().readYaml(file)
            : new YamlNode.Empty(Place.of(file), "");
    SubmissionsFolder reader = new SubmissionsFolder(metadata.isLegacy(), yaml);
    List<ExampleSolution> all = new ArrayList<>();
    for (Path label : Folders.entries(folder)) {
      for (Path path : Folders.entries(label)) {
        all.add(reader.submission(String.valueOf(label.getFileName()), path));
      }
    }
    yaml.entries()
        .forEach(
            (text, rules) -> {
              Glob glob = Glob.withChoices(text, rules.place());
              if (!labels().contains(text)
                  && all.stream()
                      .noneMatch(one -> glob.matches(folder.relativize(one.path()).toString()))) {
                warnings.add(
                    new Diagnostic(
                        rules.place(),
                        "'" + text + "' matches no submission",
                        "Patterns start below submissions/."));
              }
            });
    warnings.addAll(unmatchedTestPatterns(all, groups, Place.of(file)));
    return all;
  }

  /** A rule for tests that do not exist would hold for every solution, and check nothing. */
  private static List<Diagnostic> unmatchedTestPatterns(
      List<ExampleSolution> examples, List<Group> groups, Place place) {
    List<String> tests =
        groups.stream()
            .flatMap(
                group ->
                    group.tests().stream().map(test -> Group.pathInData(group.name(), test.name())))
            .toList();
    return examples.stream()
        .flatMap(example -> example.expectations().stream())
        .flatMap(expectation -> expectation.tests().stream())
        .filter(glob -> tests.stream().noneMatch(glob::matches))
        .map(
            glob ->
                new Diagnostic(
                    place,
                    "'" + glob.text() + "' matches no test",
                    "Patterns for tests start below data/, and have no '.in'."))
        .distinct()
        .toList();
  }

  private ExampleSolution submission(String label, Path path) {
    List<Expectation> expectations = new ArrayList<>();
    Map<String, YamlNode> properties = new HashMap<>();
    // An entry with exactly the folder's name overrides its default rules. Others add to them.
    Map<String, YamlNode> ofFolder = new HashMap<>();
    DEFAULT_RULES.get(label).ifPresent(rules -> ofFolder.putAll(rules.entries()));
    LEGACY_OVERRIDES
        .get(label)
        .filter(rules -> legacy)
        .ifPresent(rules -> ofFolder.putAll(rules.entries()));
    yaml.get(label).ifPresent(rules -> ofFolder.putAll(rules.entries()));
    expectation(Optional.empty(), ofFolder).ifPresent(expectations::add);
    if (label.equals(PARTIAL) && ofFolder.isEmpty()) {
      Set<ExpectedVerdict> any = verdicts(null);
      expectations.add(
          new Expectation(
              Optional.empty(),
              any,
              any,
              Optional.of(new Expectation.ScoreRange(0, 0, true)),
              "",
              false));
    }
    yaml.entries()
        .forEach(
            (text, rules) -> {
              if (Glob.withChoices(text, rules.place()).matches(label + "/" + path.getFileName())) {
                properties.putAll(rules.entries());
                if (!text.equals(label)) {
                  expectation(Optional.empty(), rules.entries()).ifPresent(expectations::add);
                }
                expectations.addAll(ofSomeTests(rules));
              }
            });
    return new ExampleSolution(
        path,
        label,
        expectations,
        Optional.ofNullable(properties.get("language")).map(YamlNode::text),
        Optional.ofNullable(properties.get("entrypoint")).map(YamlNode::text),
        Optional.ofNullable(properties.get("model_solution")).map(YamlNode::bool).orElse(false));
  }

  private static List<Expectation> ofSomeTests(YamlNode rules) {
    List<String> known = new ArrayList<>(RULES);
    known.addAll(PROPERTIES);
    List<Expectation> expectations = new ArrayList<>();
    rules
        .entries()
        .forEach(
            (key, value) -> {
              if (key.matches("(sample|secret)(/.*)?|.*[*{].*")) {
                known.add(key);
                expectation(
                        Optional.of(Glob.withChoices(key, value.place())),
                        value.allowOnly(RULES).entries())
                    .ifPresent(expectations::add);
              }
            });
    rules.allowOnly(known);
    return expectations;
  }

  private static Optional<Expectation> expectation(
      Optional<Glob> tests, Map<String, YamlNode> rules) {
    if (RULES.stream().noneMatch(rules::containsKey)) {
      return Optional.empty();
    }
    Set<ExpectedVerdict> permitted = verdicts(rules.get("permitted"));
    Set<ExpectedVerdict> required = verdicts(rules.get("required"));
    String use =
        Optional.ofNullable(rules.get("use_for_time_limit"))
            .map(
                node ->
                    node.text().matches("(?i)true|false")
                        ? "" + node.bool()
                        : node.oneOf(List.of("true", "false", "lower", "upper")))
            .orElse("true");
    if (use.equals("lower")) {
      permitted.remove(ExpectedVerdict.TLE);
    } else if (use.equals("upper")) {
      required = EnumSet.of(ExpectedVerdict.TLE);
    }
    return Optional.of(
        new Expectation(
            tests,
            permitted,
            required,
            Optional.ofNullable(rules.get("score")).map(SubmissionsFolder::range),
            Optional.ofNullable(rules.get("message")).map(YamlNode::text).orElse(""),
            !use.equals("false") && !permitted.contains(ExpectedVerdict.TLE)));
  }

  private static Set<ExpectedVerdict> verdicts(@Nullable YamlNode list) {
    Set<ExpectedVerdict> all = EnumSet.allOf(ExpectedVerdict.class);
    if (list != null) {
      List<String> names = all.stream().map(ExpectedVerdict::name).toList();
      all.retainAll(
          list.items().stream().map(item -> ExpectedVerdict.valueOf(item.oneOf(names))).toList());
    }
    return all;
  }

  private static Expectation.ScoreRange range(YamlNode score) {
    List<YamlNode> ends = score instanceof YamlNode.Scalar ? List.of(score, score) : score.items();
    if (ends.size() != 2) {
      throw score.error("'score' must be a number, or a list of two", "Write it like [40, 60].");
    }
    return new Expectation.ScoreRange(
        YamlValues.score(ends.get(0)), YamlValues.score(ends.get(1)), false);
  }
}
