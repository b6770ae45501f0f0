package dev.gauntlet.problem.library;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The contents of libraries.yaml: the libraries that the user added, and the user's exclusions.
 *
 * @param libraries by name, in the order in which they are searched
 * @param exclusions by {@code LIBRARY:ID}
 */
record LibrariesYaml(Map<String, Added> libraries, Map<String, List<String>> exclusions) {
  private static final String FILE = "libraries.yaml";
  private static final int VERSION = 1;
  private static final List<String> KINDS = List.of("git", "folder", "zip");

  /**
   * One library.
   *
   * @param snapshot the commit or the hash of the zip; a folder has none
   */
  record Added(LibrarySource source, Optional<String> snapshot) {}

  static LibrariesYaml read(Path folder) {
    LibrariesYaml read = new LibrariesYaml(new LinkedHashMap<>(), new TreeMap<>());
    YamlNode root = Yaml.readIfPresent(folder.resolve(FILE));
    root.requireVersionUpTo(VERSION);
    root.allowOnly(List.of("version", "libraries", "exclude"));
    entries(root, "libraries").forEach((name, entry) -> read.libraries.put(name, added(entry)));
    entries(root, "exclude")
        .forEach(
            (problem, names) ->
                read.exclusions.put(problem, names.items().stream().map(YamlNode::text).toList()));
    return read;
  }

  private static Map<String, YamlNode> entries(YamlNode root, String key) {
    return root.get(key).map(YamlNode::entries).orElse(Map.of());
  }

  private static Added added(YamlNode entry) {
    entry.allowOnly(List.of("kind", "source", "snapshot"));
    var kind =
        LibrarySource.Kind.valueOf(entry.require("kind").oneOf(KINDS).toUpperCase(Locale.ROOT));
    Optional<YamlNode> snapshot =
        kind == LibrarySource.Kind.FOLDER
            ? Optional.empty()
            : Optional.of(entry.require("snapshot"));
    if (snapshot.isPresent() && !Libraries.isWholeHash(snapshot.get().text())) {
      throw snapshot.get().error("this is not a whole hash", "Delete the entry, and add it again.");
    }
    return new Added(
        new LibrarySource(kind, entry.require("source").text()), snapshot.map(YamlNode::text));
  }

  /** Reads, changes and writes the file under a lock, so that two commands lose no change. */
  static synchronized void change(Path folder, Consumer<LibrariesYaml> change) {
    makePrivate(folder);
    try (FileChannel lock =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      LibrariesYaml contents = read(folder);
      change.accept(contents);
      byte[] bytes = new YAMLMapper().writeValueAsBytes(contents.toPlain());
      AtomicFiles.write(folder.resolve(FILE), out -> out.write(bytes));
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  /**
   * Creates the folder if need be, and closes it to other users, since a URL may hold a password.
   */
  static void makePrivate(Path folder) {
    try {
      Files.createDirectories(folder);
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  private static JudgeFailureException cannotWrite(Path folder, IOException cause) {
    return new JudgeFailureException(
        "cannot write " + folder, cause, "Set XDG_DATA_HOME to a folder that you can write.");
  }

  private Map<String, Object> toPlain() {
    Map<String, Object> entries = new LinkedHashMap<>();
    libraries.forEach(
        (name, added) -> {
          Map<String, String> entry = new LinkedHashMap<>();
          entry.put("kind", added.source().kind().key());
          entry.put("source", added.source().location());
          added.snapshot().ifPresent(hash -> entry.put("snapshot", hash));
          entries.put(name, entry);
        });
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("version", VERSION);
    root.put("libraries", entries);
    root.put("exclude", exclusions);
    return root;
  }

  /** Returns one library's exclusions, by the id of their problem. */
  Map<String, List<String>> exclusionsOf(String library) {
    Map<String, List<String>> byProblem = new TreeMap<>();
    exclusions.forEach(
        (problem, names) -> {
          if (problem.startsWith(library + ":")) {
            byProblem.put(problem.substring(library.length() + 1), names);
          }
        });
    return byProblem;
  }
}
