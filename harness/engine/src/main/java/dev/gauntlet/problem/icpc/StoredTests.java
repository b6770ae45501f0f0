package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Names the tests that are stored below data/, and puts each in its group. */
final class StoredTests {
  private static final String SECRET = Group.SECRET;

  private StoredTests() {}

  /** Adds the stored tests to their groups. With no groups, the problem is pass-fail. */
  static List<Group> addTo(List<Group> declared, DataFiles data) {
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put(
        Group.SAMPLE, new Group(Group.SAMPLE, 0, Group.ScoringRule.ALL_OR_NOTHING, List.of()));
    declared.forEach(group -> groups.put(group.name(), group));
    boolean passFail = groups.size() == 1;
    if (passFail) {
      groups.put(SECRET, new Group(SECRET, 100, Group.ScoringRule.ALL_OR_NOTHING, List.of()));
    }
    Map<String, List<TestSpec>> stored = new LinkedHashMap<>();
    for (Path input : data.testInputs()) {
      String name = testName(data.path().relativize(input).toString(), groups.keySet());
      String group =
          groupOf(name, groups.keySet()).orElse(name.substring(0, Math.max(0, name.indexOf('/'))));
      if (!groups.containsKey(group)) {
        throw new BadInputException(
            Place.of(input),
            "this test is in no group of tests.yaml",
            "Move it to data/secret/GROUP/. " + Suggestions.among(group, groups.keySet()));
      }
      stored
          .computeIfAbsent(group, g -> new ArrayList<>())
          .add(new TestSpec.Stored(name, input, data.answerTo(input)));
    }
    List<Group> all = new ArrayList<>();
    for (Group group : groups.values()) {
      List<TestSpec> tests = new ArrayList<>(group.tests());
      tests.addAll(stored.getOrDefault(group.name(), List.of()));
      if (!tests.isEmpty() || declared.contains(group)) {
        boolean onlySamples = passFail && !stored.containsKey(SECRET) && group.score() == 0;
        boolean needsSamples =
            passFail && group.name().equals(SECRET) && stored.containsKey(Group.SAMPLE);
        all.add(
            group
                .with(onlySamples ? 100 : group.score(), tests)
                .requiring(needsSamples ? List.of(Group.SAMPLE) : List.of()));
      }
    }
    return all;
  }

  private static String testName(String file, Set<String> groups) {
    String name = file.substring(0, file.length() - ".in".length());
    if (name.startsWith(Group.SAMPLE + "/")) {
      return name;
    }
    String below = DataNode.groupName(name);
    boolean grouped =
        groupOf(below, groups).filter(group -> !group.equals(Group.SAMPLE)).isPresent();
    return !grouped && groups.contains(SECRET) ? SECRET + "/" + below : below;
  }

  /** Groups can be nested, and a test belongs to the innermost one. */
  private static Optional<String> groupOf(String test, Set<String> groups) {
    return groups.stream()
        .filter(group -> test.startsWith(group + "/"))
        .max(Comparator.comparingInt(String::length));
  }
}
