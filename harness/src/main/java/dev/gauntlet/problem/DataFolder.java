package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.BadInput;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds the tests stored under data/ to the declared groups. No input file is ever left out. */
final class DataFolder {
  private static final String SECRET = "secret";

  /** The ICPC format keeps cases for testing validators here. */
  private static final List<String> NOT_TESTS =
      List.of("invalid_input", "invalid_output", "valid_output");

  private DataFolder() {}

  static List<Group> addTo(List<Group> declared, Path data) {
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put(Group.SAMPLE, new Group(Group.SAMPLE, 0, Group.Scoring.ALL_OR_NOTHING, List.of()));
    declared.forEach(group -> groups.put(group.name(), group));
    boolean undivided = groups.size() == 1;
    if (undivided) {
      groups.put(SECRET, new Group(SECRET, 100, Group.Scoring.ALL_OR_NOTHING, List.of()));
    }
    Map<String, List<TestSpec>> stored = new LinkedHashMap<>();
    for (Path input : inputs(data)) {
      String name = testName(data.relativize(input).toString(), undivided, groups);
      String group = name.substring(0, Math.max(0, name.indexOf('/')));
      if (!groups.containsKey(group)) {
        throw new BadInput(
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
        boolean onlySamples = undivided && !stored.containsKey(SECRET) && group.score() == 0;
        all.add(new Group(group.name(), onlySamples ? 100 : group.score(), group.scoring(), tests));
      }
    }
    return all;
  }

  private static String testName(String file, boolean undivided, Map<String, Group> groups) {
    String name = file.substring(0, file.length() - ".in".length());
    if (name.startsWith(Group.SAMPLE + "/")) {
      return name;
    }
    String below = name.startsWith(SECRET + "/") ? name.substring(SECRET.length() + 1) : name;
    boolean loose = !below.contains("/") && groups.containsKey(SECRET);
    return undivided || loose ? SECRET + "/" + below : below;
  }

  private static Optional<Path> answerTo(Path input) {
    return Optional.of(sibling(input, ".ans")).filter(Files::exists);
  }

  private static Path sibling(Path file, String extension) {
    String name = file.getFileName().toString();
    return file.resolveSibling(name.substring(0, name.lastIndexOf('.')) + extension);
  }

  private static List<Path> inputs(Path data) {
    if (!Files.isDirectory(data)) {
      return List.of();
    }
    List<Path> files;
    try (Stream<Path> all = Files.walk(data, FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(file -> !Files.isDirectory(file))
              .filter(file -> !file.getFileName().toString().startsWith("."))
              .filter(file -> !NOT_TESTS.contains(data.relativize(file).getName(0).toString()))
              .sorted()
              .toList();
    } catch (IOException | UncheckedIOException e) {
      throw BadInput.unreadable(data, e);
    }
    for (Path file : files) {
      if (file.toString().endsWith(".ans") && !Files.exists(sibling(file, ".in"))) {
        throw MissingFile.at(Place.of(file), sibling(file, ".in"));
      }
    }
    return files.stream().filter(file -> file.toString().endsWith(".in")).toList();
  }
}
