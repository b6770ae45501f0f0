package dev.gauntlet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.io.Folders;
import dev.gauntlet.program.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A new folder that is written in a temporary place and then moved, so that nobody sees it half
 * written. What a killed run leaves is cleared by the next one that writes beside it.
 */
final class StagedFolder implements AutoCloseable {
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
          .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES)
          .enable(YAMLGenerator.Feature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS)
          .build();

  private final Path target;
  private final Path staging;
  private final TempFolder temporary;
  private final Path folder;
  private final SortedSet<String> files = new TreeSet<>();

  StagedFolder(Path target) {
    this.target = target;
    // The cache may be on another file system, from which a move would not be atomic.
    this.staging = target.resolveSibling(".gauntlet-staging-" + System.getProperty("user.name"));
    try {
      if (Files.isSymbolicLink(staging)) {
        throw new IOException(staging + " is a link");
      }
      this.temporary = TempFolder.in(staging);
    } catch (IOException e) {
      throw unwritable(e);
    }
    this.folder = temporary.path().resolve("content");
    String[] existing = target.toFile().list();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        && (existing == null || existing.length > 0 || Files.isSymbolicLink(target))) {
      close();
      throw new BadInputException(
          Place.of(target), "this already exists", "Name a new or an empty folder.");
    }
  }

  boolean has(String name) {
    return Files.exists(folder.resolve(name));
  }

  void write(String name, Content content) {
    Path file = folder.resolve(name);
    try (InputStream in = content.open()) {
      Files.createDirectories(file.resolveSibling(""));
      Files.copy(in, file);
      files.add(name);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  void write(String name, String text) {
    write(name, Content.of(text.getBytes(UTF_8)));
  }

  void write(String folderName, Source source) {
    source.files().forEach((name, bytes) -> write(folderName + "/" + name, Content.of(bytes)));
  }

  void writeYaml(String name, Map<String, ?> values) {
    try {
      write(name, YAML.writeValueAsString(values));
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /**
   * Copies a file, or a folder without its hidden files. It does nothing if the source is missing.
   */
  void copy(Path from, String name) {
    if (Files.isRegularFile(from)) {
      write(name, new Content.Cached(from, from.toFile().length(), ""));
    }
    Folders.entries(from).forEach(entry -> copy(entry, name + "/" + entry.getFileName()));
  }

  /** Moves the folder into place, and returns the names of its files. */
  List<String> publish() {
    try {
      AtomicFiles.move(folder, target);
      return List.copyOf(files);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private BadInputException unwritable(IOException e) {
    return new BadInputException(
        Place.of(target),
        "cannot write it: " + IoErrors.reason(e),
        "Check its permissions and the free space.");
  }

  @Override
  public void close() {
    temporary.close();
    // This fails, as it should, while another run is using the folder.
    staging.toFile().delete();
  }
}
