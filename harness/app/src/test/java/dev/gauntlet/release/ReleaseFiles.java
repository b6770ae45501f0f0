package dev.gauntlet.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The files that release 0.1.0 wrote or accepted. The README in their folder describes them. */
final class ReleaseFiles {
  static final Path FOLDER = GauntletCli.HOME.resolve("harness/app/src/test/resources/release");
  static final Path WORKSPACE = FOLDER.resolve("workspace");

  private ReleaseFiles() {}

  /** Copies the workspace into an empty folder, and returns a command line that runs there. */
  static GauntletCli copyWorkspaceTo(Path folder) throws IOException {
    GauntletCli gauntlet = GauntletCli.in(folder);
    for (Path file : filesIn(WORKSPACE)) {
      gauntlet.write(WORKSPACE.relativize(file).toString(), Files.readAllBytes(file));
    }
    return gauntlet;
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  static List<String> lines(String name) throws IOException {
    return Files.readAllLines(FOLDER.resolve(name));
  }

  static JsonNode readJson(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }

  /** Returns the path and type of each field, such as {@code /schema number}. */
  static Set<String> fieldsOf(JsonNode document) {
    Set<String> fields = new TreeSet<>();
    addFields(document, "", fields);
    return fields;
  }

  private static void addFields(JsonNode node, String path, Set<String> fields) {
    if (node.isObject()) {
      node.properties().forEach(f -> addFields(f.getValue(), path + "/" + f.getKey(), fields));
    } else {
      fields.add(path + " " + node.getNodeType().name().toLowerCase(Locale.ROOT));
      node.forEach(element -> addFields(element, path + "/*", fields));
    }
  }

  static String sha256(byte[] bytes) throws NoSuchAlgorithmException {
    return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
  }
}
