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
import dev.gauntlet.limits.Limits;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A repository's gauntlet.yaml: where its solutions and problems are, and how they are checked.
 *
 * @param shared the files that any solution may use
 * @param members patterns whose placeholder is the name of a solution's author
 * @param warnings reasons why the settings may not be what their author meant
 */
public record GateSettings(
    Duration stress,
    List<Mapping> mappings,
    List<Glob> ignored,
    List<Glob> shared,
    List<Glob> members,
    List<PinnedLibrary> libraries,
    NoProblemPolicy noProblem,
    List<Diagnostic> warnings) {
  public static final String FILE = "gauntlet.yaml";
  public static final Place PLACE = new Place(FILE, 0, 0);
  public static final GateSettings DEFAULT =
      new GateSettings(
          Duration.ZERO,
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          NoProblemPolicy.UNSET,
          List.of());

  private static final Pattern SIMILAR_NAME = Pattern.compile("(?i)\\.?gauntlet\\.ya?ml(\\.txt)?");
  private static final List<String> KEYS =
      List.of(
          "version",
          "stress_seconds",
          "solutions",
          "ignore",
          "shared",
          "members",
          "libraries",
          "no_problem");
  private static final int VERSION = 1;
  private static final int MAX_BYTES = 1 << 20;

  /**
   * A pattern for the paths of solutions, and their problem, which may use the pattern's
   * placeholders.
   */
  public record Mapping(Glob path, String problem, Place place) {
    String problemOf(Glob.Match match) {
      return Glob.PLACEHOLDER
          .matcher(problem)
          .replaceAll(name -> Objects.requireNonNull(match.values().get(name.group(1))));
    }
  }

  /** Reads the settings in a commit, which are the defaults if it has none. */
  public static GateSettings read(Git git, GitTree tree) {
    List<Diagnostic> warnings = checkSimilarNames(tree);
    return parse(tree.read(git, FILE, MAX_BYTES).orElse(new byte[0]), PLACE, warnings);
  }

  public static GateSettings read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(
            Place.of(file), "this file is over " + Limits.size(MAX_BYTES), "Make it smaller.");
      }
      return parse(bytes, Place.of(file), new ArrayList<>());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static GateSettings parse(byte[] bytes, Place place, List<Diagnostic> warnings) {
    TextDecoder.Encoding encoding = TextDecoder.encodingOf(bytes, Optional.empty());
    if (encoding.guessed()) {
      String message = "this is not Unicode, so it was read as " + encoding.name();
      warnings.add(new Diagnostic(place, message, "Save it as UTF-8."));
    }
    YamlNode root = Yaml.parse(encoding.decode(bytes), place);
    root.requireVersionUpTo(VERSION);
    root.allowOnly(KEYS);
    return new GateSettings(
        root.get("stress_seconds").map(value -> value.seconds(0, 3600)).orElse(Duration.ZERO),
        items(root, "solutions").stream().map(GateSettings::mapping).toList(),
        items(root, "ignore").stream().map(GateSettings::glob).toList(),
        items(root, "shared").stream().map(GateSettings::folder).toList(),
        items(root, "members").stream().map(GateSettings::memberPattern).toList(),
        items(root, "libraries").stream().map(PinnedLibrary::of).toList(),
        root.get("no_problem")
            .map(value -> value.oneOf(List.of("skip", "compile", "fail")))
            .map(name -> NoProblemPolicy.valueOf(name.toUpperCase(Locale.ROOT)))
            .orElse(NoProblemPolicy.UNSET),
        List.copyOf(warnings));
  }

  private static List<Diagnostic> checkSimilarNames(GitTree tree) {
    List<Diagnostic> warnings = new ArrayList<>();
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
    return warnings;
  }

  private static List<YamlNode> items(YamlNode root, String key) {
    return root.get(key).map(YamlNode::items).orElse(List.of());
  }

  private static Glob glob(YamlNode value) {
    return Glob.withPlaceholders(value.text(), value.place());
  }

  private static Glob folder(YamlNode value) {
    return Glob.withPlaceholders(value.text().replaceFirst("/*$", "/"), value.place());
  }

  private static Glob memberPattern(YamlNode value) {
    Glob pattern = glob(value);
    if (!pattern.placeholders().contains(Members.PLACEHOLDER)) {
      throw value.error("this pattern has no {member}", "Write it like \"week*/{member}/\".");
    }
    return pattern;
  }

  private static Mapping mapping(YamlNode item) {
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
    return new Mapping(path, problem.text(), problem.place());
  }

  /** Refuses a mapping to one fixed problem that does not exist. */
  public void requireProblems(Predicate<String> exists, Set<String> suggestions) {
    for (Mapping mapping : mappings) {
      String id = mapping.problem();
      if (!Glob.PLACEHOLDER.matcher(id).find() && !exists.test(id)) {
        throw new BadInputException(
            mapping.place(), "unknown problem '" + id + "'", Suggestions.among(id, suggestions));
      }
    }
  }

  public boolean ignores(String path) {
    return ignored.stream().anyMatch(glob -> glob.matches(path));
  }
}
