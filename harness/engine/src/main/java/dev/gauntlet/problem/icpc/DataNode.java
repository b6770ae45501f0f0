package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Constants;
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
 * A folder under data/ that holds tests, with its settings file, if it has one.
 *
 * @param name its path below data/; empty for data/ itself
 * @param tests how many inputs lie directly in it
 */
public record DataNode(
    String name, Path path, Optional<YamlNode> yaml, int tests, List<DataNode> children) {
  public static final String LEGACY_FILE = "testdata.yaml";
  public static final String CURRENT_FILE = "test_group.yaml";

  public static DataNode read(Path data, List<Path> inputs, Constants constants) {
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
        files.stream().findFirst().map(constants::readYaml),
        own,
        children);
  }

  /** This folder and all below it. */
  public Stream<DataNode> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(DataNode::all));
  }

  public Optional<DataNode> child(String childName) {
    return children.stream().filter(child -> child.path.endsWith(childName)).findFirst();
  }

  public Optional<YamlNode> get(String key) {
    return yaml.flatMap(settings -> settings.get(key));
  }

  public boolean has(String file) {
    return yaml.filter(settings -> settings.place().file().endsWith(file)).isPresent();
  }

  public Place place() {
    return yaml.map(YamlNode::place).orElseGet(() -> Place.of(path));
  }

  /** What Gauntlet calls the group of a folder with this path below data/. */
  public static String groupName(String name) {
    return name.startsWith(Group.SECRET + "/") ? name.substring(Group.SECRET.length() + 1) : name;
  }
}
