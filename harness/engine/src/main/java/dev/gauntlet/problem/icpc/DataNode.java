package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.problem.Constants;
import dev.gauntlet.problem.Group;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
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

  static DataNode read(Path data, List<Path> inputs, Constants constants) {
    return read(data, data, inputs, constants);
  }

  private static DataNode read(Path data, Path folder, List<Path> inputs, Constants constants) {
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
    below.forEach((child, itsInputs) -> children.add(read(data, child, itsInputs, constants)));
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
        files.stream().findFirst().map(file -> readSettings(file, constants)),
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

  Optional<YamlNode> get(String key) {
    return yaml.flatMap(settings -> settings.get(key));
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

  private static YamlNode readSettings(Path file, Constants constants) {
    try {
      return Yaml.parse(
          TextDecoder.decode(constants.fill(Files.readAllBytes(file))), Place.of(file));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
