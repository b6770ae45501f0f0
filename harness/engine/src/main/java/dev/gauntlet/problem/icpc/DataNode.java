package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Group;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A folder in the tree below data/, with its settings file if it has one.
 *
 * @param name its path below data/, which is empty for data/ itself
 * @param tests the number of inputs that lie directly in it
 */
record DataNode(
    String name, Path path, Optional<YamlNode> yaml, int tests, List<DataNode> children) {
  static final String LEGACY_FILE = "testdata.yaml";
  static final String CURRENT_FILE = "test_group.yaml";

  /**
   * Drafts of 2025-09 kept the settings for scores in a mapping with this key, under other names.
   */
  static final String DRAFT_SCORING = "scoring";

  private static final Map<String, String> DRAFT_NAMES =
      Map.of(
          "max_score", "score", "score_aggregation", "aggregation", "require_pass", "require_pass");

  static DataNode read(Path data, List<Path> inputs, ProblemYaml metadata) {
    return read(data, data, inputs, metadata);
  }

  private static DataNode read(Path data, Path folder, List<Path> inputs, ProblemYaml metadata) {
    Map<Path, List<Path>> below = new TreeMap<>();
    int own = 0;
    for (Path input : inputs) {
      Path rest = folder.relativize(input);
      if (rest.getNameCount() == 1) {
        own++;
      } else {
        below
            .computeIfAbsent(folder.resolve(rest.getName(0)), child -> new ArrayList<>())
            .add(input);
      }
    }
    List<DataNode> children = new ArrayList<>();
    below.forEach((child, itsInputs) -> children.add(read(data, child, itsInputs, metadata)));
    List<Path> files =
        Stream.of(CURRENT_FILE, LEGACY_FILE).map(folder::resolve).filter(Files::exists).toList();
    if (files.size() > 1) {
      throw new BadInputException(
          Place.of(files.get(1)),
          "this folder has a " + CURRENT_FILE + " too",
          "Keep one of the two.");
    }
    return new DataNode(
        data.relativize(folder).toString(),
        folder,
        files.stream()
            .findFirst()
            .map(file -> metadata.text().readYaml(file, metadata.constants())),
        own,
        children);
  }

  /** Returns this folder and all the folders below it. */
  Stream<DataNode> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(DataNode::all));
  }

  Optional<DataNode> child(String childName) {
    return children.stream().filter(child -> child.path.endsWith(childName)).findFirst();
  }

  /**
   * Returns a setting by its name in 2025-09 or in the legacy format, even if it is in a draft's
   * form.
   */
  Optional<YamlNode> get(String key) {
    Optional<YamlNode> direct = yaml.flatMap(settings -> settings.get(key));
    if (!DRAFT_NAMES.containsKey(key)) {
      return direct;
    }
    Optional<YamlNode> draft =
        get(DRAFT_SCORING)
            .flatMap(map -> map.allowOnly(DRAFT_NAMES.values()).get(DRAFT_NAMES.get(key)));
    if (direct.isPresent() && draft.isPresent()) {
      throw draft.get().error("this is also set by '" + key + "'", "Keep one of the two.");
    }
    return direct.or(() -> draft);
  }

  /** Returns every value that these keys have in this folder and below it. */
  List<YamlNode> valuesBelow(List<String> keys) {
    return all().flatMap(node -> keys.stream().flatMap(key -> node.get(key).stream())).toList();
  }

  boolean has(String file) {
    return yaml.filter(settings -> settings.place().file().endsWith(file)).isPresent();
  }

  Place place() {
    return yaml.map(YamlNode::place).orElseGet(() -> Place.of(path));
  }

  /** Returns the name of the group in a folder, given its path below data/. */
  static String groupName(String name) {
    return name.startsWith(Group.SECRET + "/") ? name.substring(Group.SECRET.length() + 1) : name;
  }
}
