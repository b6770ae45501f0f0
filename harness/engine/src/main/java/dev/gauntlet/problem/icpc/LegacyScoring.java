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
import java.util.stream.Stream;

/**
 * Turns the tree that the legacy default grader scores into flat groups that add up to the same
 * score. A folder that is not accepted scores nothing there. Trees with no flat equal are refused.
 */
public final class LegacyScoring {

  private static final List<String> SCORE_MODES = List.of("sum", "avg", "min", "max");
  private static final List<String> VERDICT_MODES =
      List.of("worst_error", "first_error", "always_accept");
  private static final String ANY = "accept_if_any_accepted";

  private final boolean checkerScores;

  /**
   * A folder's groups.
   *
   * @param needs the groups that must pass for the folder to be accepted
   * @param exact false if it is accepted once any part of it is, which no such list can say
   */
  private record Part(List<Group> groups, List<String> needs, boolean exact) {
    double score() {
      return groups.stream().mapToDouble(Group::score).sum();
    }
  }

  /** A folder, and each setting from the nearest testdata.yaml that has it. */
  private record Rules(DataNode folder, Map<String, YamlNode> settings) {
    Rules in(DataNode child) {
      Map<String, YamlNode> all = new HashMap<>(settings);
      child.yaml().ifPresent(yaml -> all.putAll(yaml.entries()));
      return new Rules(child, all);
    }

    Optional<YamlNode> get(String key) {
      return Optional.ofNullable(settings.get(key));
    }

    List<String> flags() {
      List<String> known =
          Stream.of(SCORE_MODES, VERDICT_MODES, List.of(ANY, "ignore_sample"))
              .flatMap(List::stream)
              .toList();
      return get("grader_flags")
          .map(flags -> YamlValues.wordsAmong(flags, known))
          .orElse(List.of());
    }

    String last(List<String> modes) {
      return flags().stream()
          .filter(modes::contains)
          .reduce(modes.get(0), (first, second) -> second);
    }

    boolean alwaysAccepted() {
      return last(VERDICT_MODES).equals("always_accept");
    }

    boolean strict() {
      return !alwaysAccepted() && !flags().contains(ANY);
    }

    boolean breaks() {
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

  /** The groups come without their tests. */
  public static List<Group> groups(DataNode data, boolean checkerScores) {
    Rules root = new Rules(data, Map.of()).in(data);
    LegacyScoring scoring = new LegacyScoring(checkerScores);
    if (root.flags().contains("ignore_sample")) {
      return data.child(Group.SECRET)
          .map(secret -> scoring.part(root.in(secret)).groups())
          .orElse(List.of());
    }
    return scoring.part(root).groups();
  }

  private Part part(Rules rules) {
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
    String mode = rules.last(SCORE_MODES);
    if (folder.name().equals(Group.SAMPLE)
        || (folder.tests() > 0 && (mode.equals("avg") || (!rules.strict() && rules.breaks())))) {
      throw rules.unsupported("scoring this mix of tests and groups");
    }
    List<Part> parts = new ArrayList<>();
    if (folder.tests() > 0) {
      Part loose = ofTests(rules);
      parts.add(new Part(loose.groups(), loose.needs(), true));
    }
    folder.children().forEach(child -> parts.add(part(rules.in(child))));
    if (parts.size() > 1 && (mode.equals("min") || mode.equals("max"))) {
      return merged(rules, mode, parts);
    }
    return added(rules, parts, mode.equals("avg") ? 1.0 / parts.size() : 1);
  }

  private Part ofTests(Rules rules) {
    String name = DataNode.groupName(rules.folder().name());
    String mode = rules.last(SCORE_MODES);
    int tests = rules.folder().tests();
    double accept = rules.get("accept_score").map(YamlValues::score).orElse(1.0);
    double score = checkerScores ? mostScore(rules) : mode.equals("sum") ? accept * tests : accept;
    Group.Scoring scoring;
    if (score == 0 || (!checkerScores && (rules.strict() || mode.equals("min")))) {
      scoring = Group.Scoring.ALL_OR_NOTHING;
    } else if (mode.equals("min") || tests == 1) {
      scoring = Group.Scoring.WORST_TEST;
    } else if (mode.equals("max")) {
      throw rules.unsupported("the grader flag 'max' over partial scores");
    } else if (!rules.strict() && rules.breaks()) {
      throw rules.unsupported(
          "a score for the tests before the first failure ('on_reject: break')");
    } else {
      scoring = Group.Scoring.PER_TEST;
    }
    List<String> needs = rules.strict() ? List.of(name) : List.of();
    OptionalDouble testScore = OptionalDouble.of(mode.equals("sum") ? score / tests : score);
    return new Part(
        List.of(new Group(name, score, scoring, List.of(), needs, testScore)),
        needs,
        rules.strict() || rules.alwaysAccepted());
  }

  private static double mostScore(Rules rules) {
    List<String> ends = rules.get("range").map(YamlValues::words).orElse(List.of());
    if (ends.size() != 2 || ends.get(1).endsWith("inf")) {
      throw rules.unsupported("a checker's score with no upper end in 'range'");
    }
    return YamlValues.score(YamlValues.part(rules.get("range").orElseThrow(), ends.get(1)));
  }

  /** The least or the most of scores that all come only together is one group's score. */
  private static Part merged(Rules rules, String mode, List<Part> parts) {
    boolean together =
        parts.stream()
            .allMatch(
                part ->
                    part.groups().stream()
                        .allMatch(
                            group ->
                                group.scoring() == Group.Scoring.ALL_OR_NOTHING
                                    && part.needs().contains(group.name())));
    if (!together || !rules.strict() || rules.folder().name().isEmpty()) {
      throw rules.unsupported("the grader flag '" + mode + "' over these groups");
    }
    List<Double> scores = parts.stream().map(Part::score).sorted().toList();
    String name = DataNode.groupName(rules.folder().name());
    Group group =
        new Group(
            name,
            scores.get(mode.equals("min") ? 0 : scores.size() - 1),
            Group.Scoring.ALL_OR_NOTHING,
            List.of());
    return new Part(List.of(group), List.of(name), true);
  }

  private static Part added(Rules rules, List<Part> parts, double weight) {
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      List<String> needs = new ArrayList<>();
      for (int j = 0; j < parts.size(); j++) {
        if (j != i && (rules.strict() || (rules.breaks() && j < i))) {
          if (!parts.get(j).exact() && part.score() > 0) {
            throw rules.unsupported("a score that depends on another group with '" + ANY + "'");
          }
          needs.addAll(parts.get(j).needs());
        }
      }
      part.groups()
          .forEach(
              group -> groups.add(group.with(group.score() * weight, List.of()).requiring(needs)));
    }
    return rules.strict()
        ? new Part(
            groups,
            parts.stream().flatMap(part -> part.needs().stream()).toList(),
            parts.stream().allMatch(Part::exact))
        : new Part(groups, List.of(), rules.alwaysAccepted());
  }
}
