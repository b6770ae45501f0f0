package dev.gauntlet.problem.dmoj;

import static dev.gauntlet.problem.dmoj.DmojReader.value;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.reading.ProblemBuilder;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns DMOJ's cases into groups that give the same scores. A batch is a group that passes or
 * fails. A run of plain cases with equal points is a group that is scored by test.
 */
final class DmojCases {
  private static final List<String> CASE_KEYS =
      List.of("in", "out", "points", "checker", "binary_data", "output_prefix_length");
  private static final List<String> BATCH_KEYS =
      List.of(
          "batched", "points", "dependencies", "checker", "binary_data", "output_prefix_length");

  private final YamlNode root;
  private final ProblemBuilder problem;
  private final Optional<Path> archive;
  private final boolean bridged;
  private final List<Group> groups = new ArrayList<>();
  private final List<Group> batches = new ArrayList<>();
  private final List<YamlNode> plainRun = new ArrayList<>();
  private double plainRunPoints;
  private int casesSoFar;

  DmojCases(YamlNode root, ProblemBuilder problem, Optional<Path> archive, boolean bridged) {
    this.root = root;
    this.problem = problem;
    this.archive = archive;
    this.bridged = bridged;
  }

  List<Group> groups() {
    for (YamlNode pretest :
        value(root, "pretest_test_cases").map(YamlNode::items).orElse(List.of())) {
      add(pretest, 0);
    }
    Optional<YamlNode> cases = value(root, "test_cases");
    List<YamlNode> listed =
        cases
            .filter(YamlNode.Sequence.class::isInstance)
            .map(YamlNode::items)
            .orElseGet(() -> matchedInArchive(cases));
    if (listed.isEmpty()) {
      throw cases.orElse(root).error("there are no test cases", "List them under 'test_cases'.");
    }
    double defaultPoints = points(root).orElse(1.0);
    listed.forEach(entry -> add(entry, points(entry).orElse(defaultPoints)));
    endPlainRun();
    return groups;
  }

  private List<YamlNode> matchedInArchive(Optional<YamlNode> formats) {
    Path folder =
        archive.orElseThrow(
            () ->
                formats
                    .orElse(root)
                    .error(
                        "'test_cases' must be a list, unless there is an 'archive'",
                        "List the cases."));
    return new ArchiveCases(formats.orElse(new YamlNode.Empty(root.place(), "test_cases")))
        .in(folder);
  }

  private static Optional<Double> points(YamlNode mapping) {
    return value(mapping, "points")
        .map(points -> points.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000)).doubleValue());
  }

  private void add(YamlNode entry, double points) {
    boolean isBatch = entry.get("batched").isPresent();
    if (isBatch || Double.compare(points, plainRunPoints) != 0) {
      endPlainRun();
    }
    if (isBatch) {
      addBatch(DmojReader.checkKeys(entry, BATCH_KEYS), points);
    } else {
      plainRun.add(entry);
      plainRunPoints = points;
    }
  }

  private void endPlainRun() {
    if (!plainRun.isEmpty()) {
      int first = casesSoFar + 1;
      String name =
          plainRun.size() == 1
              ? "case" + first
              : "cases" + first + "-" + (casesSoFar + plainRun.size());
      List<TestSpec> tests = tests(name, plainRun, Optional.empty());
      addGroup(new Group(name, plainRunPoints * tests.size(), Group.ScoringRule.PER_TEST, tests));
      plainRun.clear();
    }
  }

  private void addBatch(YamlNode batch, double points) {
    String name = "batch" + (batches.size() + 1);
    List<TestSpec> tests = tests(name, batch.require("batched").items(), value(batch, "checker"));
    if (tests.isEmpty()) {
      throw batch.error("this batch has no cases", "List them under 'batched'.");
    }
    Group group = new Group(name, points, Group.ScoringRule.ALL_OR_NOTHING, tests);
    for (YamlNode number : value(batch, "dependencies").map(YamlNode::items).orElse(List.of())) {
      long index = number.integer(1, Integer.MAX_VALUE) - 1;
      if (index >= batches.size()) {
        throw number.error("a batch can depend only on earlier batches", "They count from 1.");
      }
      Group earlier = batches.get((int) index);
      group = group.requiring(earlier.requires()).requiring(List.of(earlier.name()));
    }
    batches.add(addGroup(group));
  }

  /** On DMOJ, a failure that costs no points ends the judging, so all later cases score nothing. */
  private Group addGroup(Group group) {
    Group added =
        group.requiring(groups.stream().filter(one -> one.score() == 0).map(Group::name).toList());
    groups.add(added);
    return added;
  }

  private List<TestSpec> tests(String group, List<YamlNode> cases, Optional<YamlNode> ofBatch) {
    List<TestSpec> tests = new ArrayList<>();
    for (YamlNode one : cases) {
      DmojReader.checkKeys(one, CASE_KEYS);
      String name = group + "/" + ++casesSoFar;
      Optional<Path> answer = value(one, "out").map(this::file);
      Optional<YamlNode> checker = value(one, "checker").or(() -> ofBatch);
      if (bridged && (checker.isPresent() || answer.isEmpty())) {
        throw ProblemBuilder.unsupported(
            one.place(),
            "beside a bridged checker, a case with its own 'checker' or with no 'out'",
            "Give it an 'out', which may be an empty file, and no 'checker'.");
      }
      checker
          .map(DmojCheckers::builtIn)
          .map(options -> new TestSettings(List.of(), Optional.of(options), List.of(), Map.of()))
          .ifPresent(settings -> problem.setSettings(name, settings));
      Optional<Path> input = value(one, "in").map(this::file);
      tests.add(
          input.isPresent()
              ? new TestSpec.Stored(name, input.get(), answer)
              : new TestSpec.Written(name, one.place(), "", answer));
    }
    return tests;
  }

  /** A file beside init.yml comes before one of the same name in the archive. */
  private Path file(YamlNode name) {
    return problem
        .findFile(name.text(), name.place())
        .or(() -> archive.flatMap(top -> ProblemBuilder.fileBelow(top, name.text(), name.place())))
        .orElseThrow(
            () ->
                name.error(
                    "there is no file '"
                        + SafeText.line(name.text())
                        + "' beside init.yml"
                        + (archive.isPresent() ? " or in its archive" : ""),
                    "Check its folder and its letter case."));
  }
}
