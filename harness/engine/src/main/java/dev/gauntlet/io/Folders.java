package dev.gauntlet.io;

import dev.gauntlet.diagnostic.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists folders in an order that does not depend on the file system. */
public final class Folders {
  private Folders() {}

  /** Returns a folder's entries, sorted and without hidden ones. Anything but a folder has none. */
  public static List<Path> entries(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(e -> !String.valueOf(e.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.unreadable(folder, e);
    }
  }
}
