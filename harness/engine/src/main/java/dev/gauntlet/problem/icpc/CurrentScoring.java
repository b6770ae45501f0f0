package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Group;
import dev.gauntlet.yaml.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads the groups of a scoring package in the 2025-09 format from its test_group.yaml files. */
final class CurrentScoring {
  static final List<String> SCORE_SETTINGS =
      List.of("max_score", "score_aggregation", "require_pass");
  private static final Map<String, Group.ScoringRule> AGGREGATIONS =
      Map.of(
          "pass-fail",
          Group.ScoringRule.ALL_OR_NOTHING,
          "sum",
          Group.ScoringRule.PER_TEST,
          "min",
          Group.ScoringRule.WORST_TEST);

  private CurrentScoring() {}

  /** Returns the groups, without their tests. */
  static List<Group> groups(DataNode data) {
    for (DataNode folder : data.all().toList()) {
      boolean mayScore = folder.name().matches("secret(/[^/]+)?");
      SCORE_SETTINGS.stream()
          .flatMap(key -> folder.get(key).stream())
          .filter(key -> !mayScore)
          .findFirst()
          .ifPresent(
              key -> {
                throw key.error(
                    "'" + key.key() + "' is not allowed in this folder",
                    "Only data/secret and the folders directly in it are scored.");
              });
    }
    Optional<DataNode> found = data.child(Group.SECRET);
    if (found.isEmpty()) {
      return List.of();
    }
    DataNode secret = found.get();
    List<String> earlier = new ArrayList<>(List.of(Group.SAMPLE));
    Group whole =
        group(
            secret,
            secret.get("max_score").map(CurrentScoring::maxScore).orElse(100.0),
            "sum",
            earlier);
    if (secret.children().stream().allMatch(child -> child.yaml().isEmpty())
        || whole.scoring() == Group.ScoringRule.ALL_OR_NOTHING) {
      return List.of(whole.requiring(sampleIfRequired(secret)));
    }
    if (secret.tests() > 0
        || secret.children().stream().anyMatch(child -> child.yaml().isEmpty())) {
      throw new BadInputException(
          Place.of(secret.path()),
          "some of these tests are in groups and some are not",
          "Put each test in a folder that has a " + DataNode.CURRENT_FILE + ".");
    }
    List<Group> groups = new ArrayList<>();
    for (DataNode child : secret.children()) {
      double score =
          maxScore(
              child
                  .get("max_score")
                  .orElseGet(() -> child.yaml().orElseThrow().require("max_score")));
      Group group = group(child, score, "pass-fail", earlier).requiring(whole.requires());
      // A group whose requirement failed counts as failed itself, so requirements are transitive.
      List<String> indirect =
          groups.stream()
              .filter(other -> group.requires().contains(other.name()))
              .flatMap(other -> other.requires().stream())
              .toList();
      groups.add(group.requiring(indirect));
      earlier.add(child.name());
    }
    return whole.scoring() == Group.ScoringRule.PER_TEST
        ? requireWithinTotal(secret, whole, groups)
        : mergeByMinimum(secret, whole, groups);
  }

  private static List<Group> requireWithinTotal(DataNode secret, Group whole, List<Group> groups) {
    if (groups.stream().mapToDouble(Group::score).sum() > whole.score() + 1e-6) {
      throw new BadInputException(
          secret.place(),
          "the groups' scores add up to more than that of 'secret'",
          "Lower them, or set max_score in data/secret/" + DataNode.CURRENT_FILE + ".");
    }
    return groups;
  }

  private static List<Group> mergeByMinimum(DataNode secret, Group whole, List<Group> groups) {
    if (groups.stream().anyMatch(group -> group.scoring() != Group.ScoringRule.ALL_OR_NOTHING)) {
      throw YamlValues.unsupported(secret.place(), "'min' over groups that give partial scores");
    }
    double score = groups.stream().mapToDouble(Group::score).min().orElseThrow();
    return List.of(
        new Group(whole.name(), score, Group.ScoringRule.ALL_OR_NOTHING, List.of())
            .requiring(sampleIfRequired(secret)));
  }

  /** When groups are merged into one, the only requirement that is left is that of the samples. */
  private static List<String> sampleIfRequired(DataNode secret) {
    return secret.valuesBelow(List.of("require_pass")).stream()
        .flatMap(names -> YamlValues.words(names).stream())
        .filter(Group.SAMPLE::equals)
        .toList();
  }

  private static Group group(
      DataNode folder, double score, String defaultAggregation, List<String> earlier) {
    String aggregation =
        folder
            .get("score_aggregation")
            .map(how -> how.oneOf(AGGREGATIONS.keySet()))
            .orElse(defaultAggregation);
    List<String> requires =
        folder
            .get("require_pass")
            .map(names -> YamlValues.wordsAmong(names, earlier))
            .orElse(List.of());
    return new Group(
            DataNode.groupName(folder.name()),
            score,
            Objects.requireNonNull(AGGREGATIONS.get(aggregation)),
            List.of())
        .requiring(requires.stream().map(DataNode::groupName).toList());
  }

  private static double maxScore(YamlNode score) {
    if (score.text().equals("unbounded")) {
      throw YamlValues.unsupported(score.place(), "'max_score: unbounded'");
    }
    return YamlValues.score(score);
  }
}
