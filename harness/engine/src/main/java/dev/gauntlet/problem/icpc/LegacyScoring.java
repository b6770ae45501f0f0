package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.problem.Group;
import dev.gauntlet.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the groups of a scoring package in the legacy format. The format's default grader scores a
 * tree of folders, and a folder that is not accepted scores nothing. This class flattens the tree
 * into groups that give the same total, and refuses a tree for which that is impossible.
 */
final class LegacyScoring {

  static final List<String> SCORE_SETTINGS =
      List.of("accept_score", "reject_score", "grader_flags", "range");
  private static final List<String> SCORE_MODES = List.of("sum", "avg", "min", "max");
  private static final List<String> VERDICT_MODES =
      List.of("worst_error", "no_errors", "first_error", "always_accept");
  private static final String ACCEPT_IF_ANY = "accept_if_any_accepted";

  private final boolean checkerScores;

  /**
   * The flattened groups of one folder.
   *
   * @param needs the groups that must pass for the folder to be accepted
   * @param exact false if any accepted part makes the folder accepted, which {@code needs} cannot
   *     express
   */
  private record Subtree(List<Group> groups, List<String> needs, boolean exact) {
    double score() {
      return groups.stream().mapToDouble(Group::score).sum();
    }
  }

  /** A folder and its settings. Each setting comes from the nearest testdata.yaml that has it. */
  private record GraderRules(DataNode folder, Map<String, YamlNode> settings) {
    GraderRules in(DataNode child) {
      Map<String, YamlNode> all = new HashMap<>(settings);
      child.yaml().ifPresent(yaml -> all.putAll(yaml.entries()));
      return new GraderRules(child, all);
    }

    Optional<YamlNode> get(String key) {
      return Optional.ofNullable(settings.get(key));
    }

    List<String> flags() {
      List<String> known =
          Stream.of(SCORE_MODES, VERDICT_MODES, List.of(ACCEPT_IF_ANY, "ignore_sample"))
              .flatMap(List::stream)
              .toList();
      return get("grader_flags")
          .map(flags -> YamlValues.wordsAmong(flags, known))
          .orElse(List.of());
    }

    /** Returns the last flag that is one of the modes. The first mode is the default. */
    String mode(List<String> modes) {
      return flags().stream()
          .filter(modes::contains)
          .reduce(modes.get(0), (first, second) -> second);
    }

    boolean alwaysAccepted() {
      return mode(VERDICT_MODES).equals("always_accept");
    }

    boolean needsAllAccepted() {
      return !alwaysAccepted() && !flags().contains(ACCEPT_IF_ANY);
    }

    boolean stopsOnReject() {
      return get("on_reject")
          .map(how -> how.oneOf(List.of("break", "continue")))
          .orElse("break")
          .equals("break");
    }

    BadInputException unsupported(String feature) {
      return YamlValues.unsupported(folder.place(), feature);
    }
  }

  private LegacyScoring(boolean checkerScores) {
    this.checkerScores = checkerScores;
  }

  /** Returns the groups, without their tests. */
  static List<Group> groups(DataNode data, boolean checkerScores) {
    GraderRules root = new GraderRules(data, Map.of()).in(data);
    LegacyScoring scoring = new LegacyScoring(checkerScores);
    if (root.flags().contains("ignore_sample")) {
      return data.child(Group.SECRET)
          .map(secret -> scoring.flatten(root.in(secret)).groups())
          .orElse(List.of());
    }
    return scoring.flatten(root).groups();
  }

  private Subtree flatten(GraderRules rules) {
    rules
        .get("reject_score")
        .filter(score -> YamlValues.score(score) != 0)
        .ifPresent(
            score -> {
              throw YamlValues.unsupported(score.place(), "a 'reject_score' other than 0");
            });
    DataNode folder = rules.folder();
    if (folder.children().isEmpty()) {
      return ofTests(rules);
    }
    String mode = rules.mode(SCORE_MODES);
    if (folder.name().equals(Group.SAMPLE)
        || (folder.tests() > 0
            && (mode.equals("avg") || (!rules.needsAllAccepted() && rules.stopsOnReject())))) {
      throw rules.unsupported("scoring this mix of tests and groups");
    }
    List<Subtree> parts = new ArrayList<>();
    if (folder.tests() > 0) {
      Subtree loose = ofTests(rules);
      parts.add(new Subtree(loose.groups(), loose.needs(), true));
    }
    folder.children().forEach(child -> parts.add(flatten(rules.in(child))));
    if (parts.size() > 1 && (mode.equals("min") || mode.equals("max"))) {
      return merge(rules, mode, parts);
    }
    Subtree sum = add(rules, parts, mode.equals("avg") ? 1.0 / parts.size() : 1);
    return checkerScores ? fitToRange(rules, sum) : sum;
  }

  /**
   * Makes the groups' maximums add up to no more than the folder's range. A group that only
   * inherits that range would otherwise claim all of it. No test's score changes.
   */
  private static Subtree fitToRange(GraderRules rules, Subtree sum) {
    double top = topOfRange(rules).orElse(Double.POSITIVE_INFINITY);
    if (sum.score() <= top) {
      return sum;
    }
    Set<String> bounded =
        rules.folder().children().stream()
            .filter(child -> !child.valuesBelow(List.of("range")).isEmpty())
            .flatMap(DataNode::all)
            .map(folder -> DataNode.groupName(folder.name()))
            .collect(Collectors.toSet());
    double claimed =
        sum.groups().stream()
            .filter(group -> bounded.contains(group.name()))
            .mapToDouble(Group::score)
            .sum();
    // Groups with a range of their own keep it, if that leaves something for the others.
    boolean keepOwn = claimed < top;
    double factor = keepOwn ? (top - claimed) / (sum.score() - claimed) : top / sum.score();
    List<Group> groups =
        sum.groups().stream()
            .map(
                group -> keepOwn && bounded.contains(group.name()) ? group : rescale(group, factor))
            .toList();
    return new Subtree(groups, sum.needs(), sum.exact());
  }

  private static Group rescale(Group group, double factor) {
    OptionalDouble testScore = OptionalDouble.of(group.fullTestScore() * factor);
    return new Group(
        group.name(),
        group.score() * factor,
        group.scoring(),
        group.tests(),
        group.requires(),
        testScore);
  }

  private Subtree ofTests(GraderRules rules) {
    String name = DataNode.groupName(rules.folder().name());
    String mode = rules.mode(SCORE_MODES);
    int tests = rules.folder().tests();
    double accept = rules.get("accept_score").map(YamlValues::score).orElse(1.0);
    double score = checkerScores ? maxScore(rules) : mode.equals("sum") ? accept * tests : accept;
    Group.ScoringRule scoring;
    if (score == 0 || (!checkerScores && (rules.needsAllAccepted() || mode.equals("min")))) {
      scoring = Group.ScoringRule.ALL_OR_NOTHING;
    } else if (mode.equals("min") || tests == 1) {
      scoring = Group.ScoringRule.WORST_TEST;
    } else if (mode.equals("max")) {
      throw rules.unsupported("the grader flag 'max' over partial scores");
    } else if (!rules.needsAllAccepted() && rules.stopsOnReject()) {
      throw rules.unsupported(
          "a score for the tests before the first failure ('on_reject: break')");
    } else {
      scoring = Group.ScoringRule.PER_TEST;
    }
    List<String> needs = rules.needsAllAccepted() ? List.of(name) : List.of();
    OptionalDouble testScore = OptionalDouble.of(mode.equals("sum") ? score / tests : score);
    return new Subtree(
        List.of(new Group(name, score, scoring, List.of(), needs, testScore)),
        needs,
        rules.needsAllAccepted() || rules.alwaysAccepted());
  }

  private static double maxScore(GraderRules rules) {
    return topOfRange(rules)
        .orElseThrow(() -> rules.unsupported("a checker's score with no upper end in 'range'"));
  }

  private static Optional<Double> topOfRange(GraderRules rules) {
    return rules
        .get("range")
        .map(YamlNode::words)
        .filter(ends -> ends.size() == 2 && !ends.get(1).text().endsWith("inf"))
        .map(ends -> YamlValues.score(ends.get(1)));
  }

  /** If no part scores unless all pass, their minimum or maximum is the score of a single group. */
  private static Subtree merge(GraderRules rules, String mode, List<Subtree> parts) {
    boolean together =
        parts.stream()
            .allMatch(
                part ->
                    part.groups().stream()
                        .allMatch(
                            group ->
                                group.scoring() == Group.ScoringRule.ALL_OR_NOTHING
                                    && part.needs().contains(group.name())));
    if (!together || !rules.needsAllAccepted() || rules.folder().name().isEmpty()) {
      throw rules.unsupported("the grader flag '" + mode + "' over these groups");
    }
    List<Double> scores = parts.stream().map(Subtree::score).sorted().toList();
    String name = DataNode.groupName(rules.folder().name());
    Group group =
        new Group(
            name,
            scores.get(mode.equals("min") ? 0 : scores.size() - 1),
            Group.ScoringRule.ALL_OR_NOTHING,
            List.of());
    return new Subtree(List.of(group), List.of(name), true);
  }

  private static Subtree add(GraderRules rules, List<Subtree> parts, double weight) {
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Subtree part = parts.get(i);
      List<String> needs = new ArrayList<>();
      for (int j = 0; j < parts.size(); j++) {
        if (j != i && (rules.needsAllAccepted() || (rules.stopsOnReject() && j < i))) {
          if (!parts.get(j).exact() && part.score() > 0) {
            throw rules.unsupported(
                "a score that depends on another group with '" + ACCEPT_IF_ANY + "'");
          }
          needs.addAll(parts.get(j).needs());
        }
      }
      part.groups()
          .forEach(
              group -> groups.add(group.with(group.score() * weight, List.of()).requiring(needs)));
    }
    return rules.needsAllAccepted()
        ? new Subtree(
            groups,
            parts.stream().flatMap(part -> part.needs().stream()).toList(),
            parts.stream().allMatch(Subtree::exact))
        : new Subtree(groups, List.of(), rules.alwaysAccepted());
  }
}
