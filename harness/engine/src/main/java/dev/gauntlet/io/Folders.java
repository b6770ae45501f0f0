package dev.gauntlet.io;

import dev.gauntlet.diagnostic.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Listing a package's folders. */
public final class Folders {
  private Folders() {}

  /** What a folder holds, in order and without hidden files; nothing if it is no folder. */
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
