package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.io.Glob;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A repository's gauntlet.yaml: where its solutions are, and how long each is stressed. */
record Settings(Duration stress, List<Mapping> mappings, List<Glob> ignored) {
  static final String FILE = "gauntlet.yaml";
  private static final Place PLACE = new Place(FILE, 0, 0);
  private static final int VERSION = 1;
  private static final int MAX_BYTES = 1 << 20;

  /** The problem may use the {names} of the path. */
  record Mapping(Glob path, String problem) {
    String problemOf(Glob.Match match) {
      return Glob.PLACEHOLDER
          .matcher(problem)
          .replaceAll(name -> Objects.requireNonNull(match.values().get(name.group(1))));
    }
  }

  static Settings read(Git git, Tree tree, Set<String> problems) {
    YamlNode root = root(git, tree);
    root.requireVersionUpTo(VERSION);
    root.allowOnly(List.of("version", "stress_seconds", "solutions", "ignore"));
    return new Settings(
        root.get("stress_seconds").map(value -> value.seconds(0, 3600)).orElse(Duration.ZERO),
        items(root, "solutions").stream().map(item -> mapping(item, problems)).toList(),
        items(root, "ignore").stream().map(Settings::glob).toList());
  }

  private static YamlNode root(Git git, Tree tree) {
    List<Entry> found = tree.within(FILE);
    if (found.isEmpty()) {
      if (tree.has("gauntlet.yml")) {
        throw new BadInputException(
            new Place("gauntlet.yml", 0, 0), "this file is not read", "Rename it to " + FILE + ".");
      }
      return new YamlNode.Empty(PLACE, "");
    }
    Entry file = found.get(0);
    if (found.size() > 1 || !file.path().equals(FILE) || file.kind() != Entry.Kind.FILE) {
      throw new BadInputException(PLACE, "this must be a plain file", "Commit the file itself.");
    }
    try (Blobs blobs = new Blobs(git)) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      blobs.copy(file, MAX_BYTES, text);
      return Yaml.parse(TextDecoder.decode(text.toByteArray()), PLACE);
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read " + FILE + " from git", e, "");
    }
  }

  private static List<YamlNode> items(YamlNode root, String key) {
    return root.get(key).map(YamlNode::items).orElse(List.of());
  }

  private static Glob glob(YamlNode value) {
    return Glob.withPlaceholders(value.text(), value.place());
  }

  private static Mapping mapping(YamlNode item, Set<String> problems) {
    item.allowOnly(List.of("path", "problem"));
    Glob path = glob(item.require("path"));
    YamlNode problem = item.require("problem");
    List<String> used =
        Glob.PLACEHOLDER.matcher(problem.text()).results().map(name -> name.group(1)).toList();
    for (String name : used) {
      if (!path.placeholders().contains(name)) {
        throw problem.error(
            "the path has no {" + name + "}", Suggestions.among(name, path.placeholders()));
      }
    }
    if (used.isEmpty() && !problems.contains(problem.text())) {
      throw problem.error(
          "unknown problem '" + problem.text() + "'", Suggestions.among(problem.text(), problems));
    }
    return new Mapping(path, problem.text());
  }

  boolean ignores(String path) {
    return ignored.stream().anyMatch(glob -> glob.matches(path));
  }
}
