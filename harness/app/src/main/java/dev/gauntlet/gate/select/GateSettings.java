package dev.gauntlet.gate.select;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.gate.git.Git;
import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.gate.git.GitTree;
import dev.gauntlet.io.Glob;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A repository's gauntlet.yaml: where its solutions are, and how long each is stressed.
 *
 * @param warnings reasons why the settings may not be what their author meant
 */
public record GateSettings(
    Duration stress, List<Mapping> mappings, List<Glob> ignored, List<Diagnostic> warnings) {
  public static final String FILE = "gauntlet.yaml";
  public static final Place PLACE = new Place(FILE, 0, 0);
  public static final GateSettings DEFAULT =
      new GateSettings(Duration.ZERO, List.of(), List.of(), List.of());

  private static final Pattern SIMILAR_NAME = Pattern.compile("(?i)\\.?gauntlet\\.ya?ml(\\.txt)?");
  private static final int VERSION = 1;
  private static final int MAX_BYTES = 1 << 20;

  /**
   * A pattern for the paths of solutions, and their problem, which may use the pattern's
   * placeholders.
   */
  public record Mapping(Glob path, String problem) {
    String problemOf(Glob.Match match) {
      return Glob.PLACEHOLDER
          .matcher(problem)
          .replaceAll(name -> Objects.requireNonNull(match.values().get(name.group(1))));
    }
  }

  public GateSettings withStress(Duration other) {
    return new GateSettings(other, mappings, ignored, warnings);
  }

  public static GateSettings read(Git git, GitTree tree, Set<String> problems) {
    List<Diagnostic> warnings = new ArrayList<>();
    YamlNode root = Yaml.parse(readText(git, tree, warnings), PLACE);
    root.requireVersionUpTo(VERSION);
    root.allowOnly(List.of("version", "stress_seconds", "solutions", "ignore"));
    return new GateSettings(
        root.get("stress_seconds").map(value -> value.seconds(0, 3600)).orElse(Duration.ZERO),
        items(root, "solutions").stream().map(item -> mapping(item, problems)).toList(),
        items(root, "ignore").stream().map(GateSettings::glob).toList(),
        List.copyOf(warnings));
  }

  private static String readText(Git git, GitTree tree, List<Diagnostic> warnings) {
    if (!tree.contains(FILE) && tree.contains("gauntlet.yml")) {
      throw new BadInputException(
          new Place("gauntlet.yml", 0, 0), "this file is not read", "Rename it to " + FILE + ".");
    }
    for (GitFile file : tree.files()) {
      if (!file.path().equals(FILE) && SIMILAR_NAME.matcher(file.path()).matches()) {
        warnings.add(
            new Diagnostic(
                file.place(), "this file is not read", "Put the settings in " + FILE + "."));
      }
    }
    byte[] bytes = tree.read(git, FILE, MAX_BYTES).orElse(new byte[0]);
    TextDecoder.Encoding encoding = TextDecoder.encodingOf(bytes, Optional.empty());
    if (encoding.guessed()) {
      String message = "this is not Unicode, so it was read as " + encoding.name();
      warnings.add(new Diagnostic(PLACE, message, "Save it as UTF-8."));
    }
    return encoding.decode(bytes);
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

  public boolean ignores(String path) {
    return ignored.stream().anyMatch(glob -> glob.matches(path));
  }
}
