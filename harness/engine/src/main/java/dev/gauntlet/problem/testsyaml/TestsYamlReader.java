package dev.gauntlet.problem.testsyaml;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.icpc.CompareFlags;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the ICPC format lacks: the reference, the input's rules, and groups of generator calls. */
public record TestsYamlReader(
    Optional<Path> reference,
    CompareOptions compare,
    Problem.InputRules input,
    List<Group> groups,
    List<CallTemplate> stress,
    Optional<Declared> checker,
    Optional<Declared> interactor) {
  public record Declared(Path program, CheckerConfig.Protocol protocol) {}

  public static final int VERSION = 1;
  public static final List<String> KEYS =
      List.of(
          "version", "reference", "compare", "input", "groups", "stress", "checker", "interactor");
  public static final List<String> CHECKER_KEYS = List.of("program", "protocol");
  public static final List<String> PROTOCOLS = List.of("icpc", "testlib");
  public static final List<String> INPUT_KEYS = List.of("format", "check");
  public static final List<String> COMPARE_KEYS =
      List.of(
          "case_sensitive",
          "space_change_sensitive",
          "float_tolerance",
          "float_absolute_tolerance",
          "float_relative_tolerance");

  public static TestsYamlReader read(Path folder, Languages languages) {
    Path file = folder.resolve("tests.yaml");
    Path misnamed = folder.resolve("tests.yml");
    if (!Files.exists(file) && Files.exists(misnamed)) {
      throw MissingFile.at(Place.NOWHERE, file);
    }
    YamlNode root = Files.exists(file) ? Yaml.read(file) : new YamlNode.Nothing(Place.of(file), "");
    root.requireVersionUpTo(VERSION);
    root.only(KEYS);
    GroupsYaml groups = new GroupsYaml(folder.resolve("generators"), languages);
    return new TestsYamlReader(
        root.get("reference").map(path -> inside(folder, path)),
        root.get("compare")
            .map(keys -> CompareFlags.ofKeys(keys, CompareOptions.DEFAULT))
            .orElse(CompareOptions.DEFAULT),
        root.get("input").map(rules -> input(folder, rules)).orElse(Problem.InputRules.NONE),
        root.get("groups").map(groups::read).orElse(List.of()),
        root.get("stress").map(YamlNode::items).orElse(List.of()).stream()
            .map(call -> new CallTemplate(groups.call(call), call.place()))
            .toList(),
        root.get("checker").map(entry -> declared(folder, entry)),
        root.get("interactor").map(entry -> declared(folder, entry)));
  }

  /** A problem is a folder that can be copied and hashed whole, so it names nothing outside. */
  private static Path inside(Path folder, YamlNode name) {
    Path path;
    try {
      path = folder.resolve(name.text().replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw name.error("'" + name.key() + "' is not a path", "");
    }
    if (!path.startsWith(folder)) {
      throw name.error(
          "'" + name.text() + "' is outside the problem's folder", "Copy it into the folder.");
    }
    if (!Files.exists(path)) {
      throw MissingFile.at(name.place(), path);
    }
    return path;
  }

  private static Problem.InputRules input(Path folder, YamlNode rules) {
    Optional<YamlNode> format = rules.only(INPUT_KEYS).get("format");
    return new Problem.InputRules(
        format.map(YamlNode::text).orElse(""),
        format.map(text -> InputFormat.parse(text.text(), text.place())),
        rules.get("check").map(path -> inside(folder, path)));
  }

  private static Declared declared(Path folder, YamlNode entry) {
    if (entry instanceof YamlNode.Scalar) {
      return new Declared(inside(folder, entry), CheckerConfig.Protocol.ICPC);
    }
    String protocol =
        entry.only(CHECKER_KEYS).get("protocol").map(name -> name.oneOf(PROTOCOLS)).orElse("icpc");
    return new Declared(
        inside(folder, entry.require("program")),
        CheckerConfig.Protocol.valueOf(protocol.toUpperCase(Locale.ROOT)));
  }
}
