package dev.gauntlet.problem.polygon;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.reading.ProblemBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a testset's groups, points and dependencies into groups that give the same scores. */
final class PolygonGroups {
  private static final String COMPLETE_GROUP = "complete-group";
  private static final String EACH_TEST = "each-test";

  private final String testsetName;
  private final ProblemBuilder problem;
  private final Map<String, XmlElement> declared = new LinkedHashMap<>();
  private final Set<String> usedNames = new HashSet<>();

  /** The groups that each of Polygon's groups became. */
  private final Map<String, List<Group>> parts = new LinkedHashMap<>();

  PolygonGroups(XmlElement testset, ProblemBuilder problem) {
    this.testsetName = testset.attribute("name").orElse("tests");
    this.problem = problem;
    for (XmlElement group : testset.all("groups/group")) {
      if (declared.put(group.requireAttribute("name"), group) != null) {
        throw group.error("a group with this name is declared already", "Keep one of the two.");
      }
    }
  }

  List<Group> of(List<PolygonCase> tests) {
    // Later groups usually have looser bounds, so new inputs are validated as in the last.
    problem.setDefaultSettings(tests.get(tests.size() - 1).settings(testsetName));
    if (tests.stream().allMatch(test -> test.points() == 0)
        && declared.values().stream().allMatch(group -> group.points().orElse(0.0) == 0)) {
      return Group.passFail(
          specs(Group.SAMPLE, tests.stream().filter(PolygonCase::sample).toList()),
          specs(Group.SECRET, tests.stream().filter(test -> !test.sample()).toList()));
    }
    tests.stream()
        .collect(Collectors.groupingBy(PolygonCase::group, LinkedHashMap::new, Collectors.toList()))
        .forEach((name, members) -> parts.put(name, partsOf(name, members)));
    declared.forEach(
        (name, group) -> {
          if (!parts.containsKey(name) && group.points().orElse(0.0) > 0) {
            throw group.error("the group '" + name + "' has points but no tests", "Add some.");
          }
        });
    List<Group> groups = new ArrayList<>();
    parts.forEach((name, own) -> own.forEach(part -> groups.add(part.requiring(requiredBy(name)))));
    return groups;
  }

  private List<Group> partsOf(String name, List<PolygonCase> tests) {
    Optional<XmlElement> element = Optional.ofNullable(declared.get(name));
    String policy = element.flatMap(group -> group.attribute("points-policy")).orElse(EACH_TEST);
    String label = name.isEmpty() ? "tests" : SafeText.line(name).replace('/', '-');
    Optional<Double> stated = element.flatMap(XmlElement::points);
    if (policy.equals(COMPLETE_GROUP)) {
      return List.of(
          group(label, stated.orElse(sum(tests)), Group.ScoringRule.ALL_OR_NOTHING, tests));
    }
    if (!policy.equals(EACH_TEST)) {
      throw ProblemBuilder.unsupported(
          element.orElseThrow().place(),
          "the points policy '" + policy + "'",
          "Use " + COMPLETE_GROUP + " or " + EACH_TEST + ".");
    }
    if (stated.filter(points -> points > 0 && Math.abs(points - sum(tests)) > 1e-6).isPresent()) {
      throw element
          .orElseThrow()
          .error(
              "the points of the group '" + name + "' are not the sum of its tests' points",
              "Give each test its points, or use the policy " + COMPLETE_GROUP + ".");
    }
    // The tests of one group share its score evenly, so tests of different worth are kept apart.
    Map<Double, List<PolygonCase>> byPoints =
        tests.stream()
            .collect(
                Collectors.groupingBy(
                    PolygonCase::points, LinkedHashMap::new, Collectors.toList()));
    return byPoints.values().stream()
        .map(
            same ->
                group(
                    byPoints.size() == 1 ? label : label + "-" + same.get(0).number(),
                    sum(same),
                    Group.ScoringRule.PER_TEST,
                    same))
        .toList();
  }

  private static double sum(List<PolygonCase> tests) {
    return tests.stream().mapToDouble(PolygonCase::points).sum();
  }

  private Group group(String label, double score, Group.ScoringRule rule, List<PolygonCase> tests) {
    boolean samples = score == 0 && tests.stream().allMatch(PolygonCase::sample);
    // Reports show the tests of the group "sample" to students, so no other may take that name.
    String wanted = samples ? Group.SAMPLE : label.equals(Group.SAMPLE) ? "sample-group" : label;
    String name = wanted;
    for (int i = 2; !usedNames.add(name); i++) {
      name = wanted + "-" + i;
    }
    return new Group(name, score, rule, specs(name, tests));
  }

  private List<TestSpec> specs(String group, List<PolygonCase> tests) {
    List<TestSpec> specs = new ArrayList<>();
    for (PolygonCase test : tests) {
      String name = group + "/" + test.number();
      problem.setSettings(name, test.settings(testsetName));
      specs.add(test.named().apply(name));
    }
    return specs;
  }

  /** A group whose own dependency fails does not pass, so dependencies are followed to the end. */
  private List<String> requiredBy(String start) {
    Set<String> reached = new LinkedHashSet<>();
    Deque<XmlElement> pending = new ArrayDeque<>(dependenciesOf(start));
    while (!pending.isEmpty()) {
      XmlElement dependency = pending.remove();
      String name = dependency.requireAttribute("group");
      if (name.equals(start)) {
        throw dependency.error(
            "the group '" + name + "' depends on itself", "Remove one dependency.");
      }
      if (!declared.containsKey(name) && !parts.containsKey(name)) {
        throw dependency.error(
            "there is no group '" + name + "'", Suggestions.among(name, parts.keySet()));
      }
      if (reached.add(name)) {
        pending.addAll(dependenciesOf(name));
      }
    }
    return reached.stream()
        .flatMap(name -> parts.getOrDefault(name, List.of()).stream())
        .map(Group::name)
        .toList();
  }

  private List<XmlElement> dependenciesOf(String name) {
    XmlElement group = declared.get(name);
    return group == null ? List.of() : group.all("dependencies/dependency");
  }
}
