package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.problem.CheckerConfig.ScoreMode;
import dev.gauntlet.problem.Group;
import dev.gauntlet.yaml.YamlNode;
import java.util.List;

/**
 * Decides which rules score a package: the legacy grader's, those of 2025-09, or groups that
 * another layout declared.
 */
record PackageScoring(ProblemYaml metadata, DataNode data, List<Group> declared) {

  ScoreMode scoreMode() {
    if (!metadata.isScoring()) {
      return declared.isEmpty() ? ScoreMode.UNUSED : ScoreMode.OPTIONAL;
    }
    if (isLegacy()) {
      return metadata.validation().contains("score") ? ScoreMode.REQUIRED : ScoreMode.UNUSED;
    }
    return ScoreMode.OPTIONAL;
  }

  /** Returns the groups, without their stored tests. A pass-fail package has none. */
  List<Group> groups() {
    boolean legacy = isLegacy();
    for (YamlNode grading : data.valuesBelow(List.of("grading"))) {
      if (grading.oneOf(List.of("default", "custom")).equals("custom")) {
        throw YamlValues.unsupported(grading.place(), "a custom grader");
      }
    }
    if (metadata.isScoring() && declared.isEmpty()) {
      return legacy
          ? LegacyScoring.groups(data, scoreMode() == ScoreMode.REQUIRED)
          : CurrentScoring.groups(data);
    }
    List<YamlNode> unused =
        data.valuesBelow(legacy ? List.of("accept_score") : CurrentScoring.SCORE_SETTINGS);
    if (!unused.isEmpty()) {
      YamlNode setting = unused.get(0);
      throw setting.error(
          "'" + setting.key() + "' has no effect here",
          declared.isEmpty()
              ? "Add 'type: scoring' to problem.yaml, or remove it."
              : "The groups of tests.yaml have their own scores. Remove it.");
    }
    return declared;
  }

  private boolean isLegacy() {
    List<DataNode> legacy = data.all().filter(node -> node.has(DataNode.LEGACY_FILE)).toList();
    boolean current = data.all().anyMatch(node -> node.has(DataNode.CURRENT_FILE));
    if (!legacy.isEmpty() && (current || metadata.version() == ProblemYaml.Version.CURRENT)) {
      throw new BadInputException(
          legacy.get(0).place(),
          "this file belongs to the legacy format, and the rest of the package does not",
          "Write its settings in " + DataNode.CURRENT_FILE + ".");
    }
    if (!data.valuesBelow(List.of(DataNode.DRAFT_SCORING)).isEmpty()) {
      List<YamlNode> mixed = data.valuesBelow(LegacyScoring.SCORE_SETTINGS);
      if (!mixed.isEmpty()) {
        throw mixed
            .get(0)
            .error(
                "'"
                    + mixed.get(0).key()
                    + "' belongs to the legacy format, and 'scoring' to a later one",
                "Use one of the two in all folders.");
      }
      return false;
    }
    return !legacy.isEmpty() || (metadata.isLegacy() && !current && declared.isEmpty());
  }
}
