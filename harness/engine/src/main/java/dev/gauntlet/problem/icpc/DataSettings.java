package dev.gauntlet.problem.icpc;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the settings of each stored test. It inherits them, key by key, from the folders above it.
 */
final class DataSettings {
  private static final List<String> FOR_CHECKER =
      List.of("output_validator_args", "output_validator_flags");
  private static final List<String> FOR_VALIDATORS =
      List.of("input_validator_args", "input_validator_flags");
  private static final List<String> IN_EVERY_FILE =
      List.of(
          "args",
          "input_validator_args",
          "output_validator_args",
          "input_visualizer_args",
          "output_visualizer_args",
          "full_feedback");
  private static final List<String> IN_TESTDATA =
      List.of(
          "on_reject",
          "grading",
          "grader_flags",
          "input_validator_flags",
          "output_validator_flags",
          "accept_score",
          "reject_score",
          "range",
          DataNode.DRAFT_SCORING);
  private static final List<String> IN_TEST_GROUP =
      List.of(
          "max_score",
          "score_aggregation",
          "require_pass",
          "static_validation_score",
          "static_validator_args",
          DataNode.DRAFT_SCORING);

  private final DataNode data;
  private final ProblemYaml metadata;
  private final Optional<YamlNode> problemFlags;
  private final CompareOptions baseOptions;
  private final boolean usesDefaultChecker;
  private final List<String> validatorNames;

  DataSettings(
      DataNode data,
      ProblemYaml metadata,
      CompareOptions baseOptions,
      boolean usesDefaultChecker,
      List<String> validatorNames) {
    this.data = data;
    this.metadata = metadata;
    this.problemFlags =
        metadata.root().get("validator_flags").or(() -> metadata.domjudge("special_compare_args"));
    this.baseOptions = baseOptions;
    this.usesDefaultChecker = usesDefaultChecker;
    this.validatorNames = validatorNames;
    for (DataNode folder : data.all().toList()) {
      List<String> moreKeys = folder.has(DataNode.LEGACY_FILE) ? IN_TESTDATA : IN_TEST_GROUP;
      folder.yaml().ifPresent(yaml -> check(yaml, moreKeys));
    }
  }

  private static YamlNode check(YamlNode yaml, List<String> moreKeys) {
    yaml.allowOnly(Stream.concat(IN_EVERY_FILE.stream(), moreKeys.stream()).toList());
    for (String key : List.of("args", "static_validation_score", "static_validator_args")) {
      yaml.get(key)
          .filter(value -> !YamlValues.words(value).isEmpty())
          .ifPresent(
              value -> {
                throw YamlValues.unsupported(
                    value.place(),
                    key.equals("args") ? "'args' for the solution" : "static validation");
              });
    }
    return yaml;
  }

  /** Returns the settings of each stored test and validator case, by its name. */
  Map<String, TestSettings> byTest(List<Group> groups, List<TestSpec.Stored> validatorCases) {
    List<TestSpec> tests = new ArrayList<>(validatorCases);
    groups.forEach(group -> tests.addAll(group.tests()));
    Map<String, TestSettings> settings = new HashMap<>();
    for (TestSpec test : tests) {
      if (test instanceof TestSpec.Stored stored) {
        settings.put(test.name(), of(stored.input()));
      }
    }
    return settings;
  }

  /** Returns the settings for an input below data/. The file need not exist. */
  TestSettings of(Path input) {
    List<YamlNode> nearestFirst = new ArrayList<>();
    Optional<DataNode> folder = Optional.of(data);
    for (Path step : data.path().relativize(input)) {
      folder.flatMap(DataNode::yaml).ifPresent(yaml -> nearestFirst.add(0, yaml));
      folder = folder.flatMap(parent -> parent.child(step.toString()));
    }
    Path own = DataFiles.sibling(input, ".yaml");
    if (Files.exists(own)
        && !own.endsWith(DataNode.LEGACY_FILE)
        && !own.endsWith(DataNode.CURRENT_FILE)) {
      nearestFirst.add(0, check(metadata.text().readYaml(own), List.of("hint", "description")));
    }
    List<YamlNode> flags = new ArrayList<>(problemFlags.stream().toList());
    nearest(nearestFirst, FOR_CHECKER).ifPresent(flags::add);
    List<YamlNode> words = new ArrayList<>();
    for (YamlNode value : flags) {
      if (value instanceof YamlNode.Mapping) {
        throw YamlValues.unsupported(value.place(), "choosing an output validator by its name");
      }
      words.addAll(value.words());
    }
    Optional<YamlNode> forValidators = nearest(nearestFirst, FOR_VALIDATORS);
    return new TestSettings(
        words.stream().map(YamlNode::text).toList(),
        Optional.of(usesDefaultChecker ? CompareFlags.fromFlags(words, baseOptions) : baseOptions),
        forValidators
            .filter(value -> !(value instanceof YamlNode.Mapping))
            .map(YamlValues::words)
            .orElse(List.of()),
        forValidators
            .filter(YamlNode.Mapping.class::isInstance)
            .map(this::byValidator)
            .orElse(Map.of()));
  }

  private static Optional<YamlNode> nearest(List<YamlNode> nearestFirst, List<String> keys) {
    return nearestFirst.stream()
        .flatMap(yaml -> keys.stream().flatMap(key -> yaml.get(key).stream()))
        .findFirst();
  }

  private Map<String, List<String>> byValidator(YamlNode mapping) {
    if (mapping.key().endsWith("flags") && mapping.get("name").isPresent()) {
      mapping.allowOnly(List.of("name", "flags"));
      return Map.of(
          mapping.require("name").oneOf(validatorNames),
          mapping.get("flags").map(YamlValues::words).orElse(List.of()));
    }
    Map<String, List<String>> arguments = new HashMap<>();
    mapping
        .allowOnly(validatorNames)
        .entries()
        .forEach((name, words) -> arguments.put(name, YamlValues.words(words)));
    return arguments;
  }
}
