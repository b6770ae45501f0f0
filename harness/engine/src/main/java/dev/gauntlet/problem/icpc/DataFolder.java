package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A package's data/ folder.
 *
 * @param inputs every input file below it, in the order of their paths
 */
record DataFolder(Path path, List<Path> inputs) {
  private static final String SECRET = Group.SECRET;

  /** The folders whose files test the validators and the checker, and not solutions. */
  private static final Pattern VALIDATOR_CASES =
      Pattern.compile("(invalid_input|invalid_output|valid_output|invalid_answer)s?");

  /** Returns the inputs that solutions are judged on. */
  List<Path> testInputs() {
    return inputs.stream().filter(input -> !isValidatorCase(input)).toList();
  }

  List<TestSpec.Stored> validatorCases() {
    return inputs.stream()
        .filter(this::isValidatorCase)
        .map(
            input -> new TestSpec.Stored(path.relativize(input).toString(), input, answerTo(input)))
        .toList();
  }

  private boolean isValidatorCase(Path input) {
    return VALIDATOR_CASES.matcher(path.relativize(input).getName(0).toString()).matches();
  }

  /** Adds the stored tests to their groups. With no groups, the problem is pass-fail. */
  List<Group> addTestsTo(List<Group> declared) {
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put(Group.SAMPLE, new Group(Group.SAMPLE, 0, Group.Scoring.ALL_OR_NOTHING, List.of()));
    declared.forEach(group -> groups.put(group.name(), group));
    boolean passFail = groups.size() == 1;
    if (passFail) {
      groups.put(SECRET, new Group(SECRET, 100, Group.Scoring.ALL_OR_NOTHING, List.of()));
    }
    Map<String, List<TestSpec>> stored = new LinkedHashMap<>();
    for (Path input : testInputs()) {
      String name = testName(path.relativize(input).toString(), groups.keySet());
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
          .add(new TestSpec.Stored(name, input, answerTo(input)));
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

  private static Optional<Path> answerTo(Path input) {
    return Optional.of(sibling(input, ".ans")).filter(Files::exists);
  }

  static Path sibling(Path file, String extension) {
    String name = file.getFileName().toString();
    return file.resolveSibling(name.substring(0, name.lastIndexOf('.')) + extension);
  }

  static DataFolder scan(Path data) {
    if (!Files.isDirectory(data)) {
      return new DataFolder(data, List.of());
    }
    List<Path> files;
    try (Stream<Path> all = Files.walk(data, FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(file -> !Files.isDirectory(file) || file.toString().endsWith(".files"))
              .filter(file -> !("/" + data.relativize(file)).contains("/."))
              .sorted()
              .toList();
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.unreadable(data, e);
    }
    for (Path file : files) {
      if (file.toString().endsWith(".files") && Files.exists(sibling(file, ".in"))) {
        throw YamlValues.unsupported(Place.of(file), "giving a test files of its own ('.files')");
      }
      if (file.toString().endsWith(".ans") && !Files.exists(sibling(file, ".in"))) {
        throw MissingFile.at(Place.of(file), sibling(file, ".in"));
      }
    }
    return new DataFolder(
        data, files.stream().filter(file -> file.toString().endsWith(".in")).toList());
  }
}
