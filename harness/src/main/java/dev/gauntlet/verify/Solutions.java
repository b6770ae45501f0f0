package dev.gauntlet.verify;

import dev.gauntlet.diagnostic.BadInput;
import dev.gauntlet.program.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A problem's labelled solutions. Each file or folder in a label's folder is one solution.
 *
 * @param strays what lies among them and holds no source, so that it cannot be judged
 */
public record Solutions(List<LabelledSolution> all, List<Path> strays) {
  public Solutions {
    all = List.copyOf(all);
    strays = List.copyOf(strays);
  }

  /**
   * Where a problem's solutions are kept: those of problems/ID in the sibling solutions/ID, and
   * those of a problem that lies elsewhere in its own solutions/. The folder need not exist.
   */
  public static Path folderOf(Path problemFolder) {
    Path folder = problemFolder.toAbsolutePath().normalize();
    Path parent = folder.getParent();
    Path inside = folder.resolve("solutions");
    if (parent == null || !parent.endsWith("problems")) {
      return inside;
    }
    return parent.resolveSibling("solutions").resolve(folder.getFileName());
  }

  /** Every folder that is read for a problem. One that moved into problems/ keeps its own. */
  public static List<Path> foldersOf(Path problemFolder) {
    Path inside = problemFolder.toAbsolutePath().normalize().resolve("solutions");
    return Stream.of(folderOf(problemFolder), inside).distinct().toList();
  }

  /** Reads folders of labels, passing over those that do not exist. */
  public static Solutions in(List<Path> folders) {
    List<LabelledSolution> all = new ArrayList<>();
    List<Path> strays = new ArrayList<>();
    for (Path folder : folders) {
      for (Path entry : entries(folder)) {
        boolean labelled = Files.isDirectory(entry);
        Label label = Label.of(labelled ? entry.getFileName().toString() : "");
        for (Path path : labelled ? entries(entry) : List.of(entry)) {
          if (Files.isDirectory(path) || Source.isSourceFile(path.getFileName().toString())) {
            all.add(new LabelledSolution(path, label));
          } else if (!path.getFileName().toString().startsWith("README")) {
            strays.add(path);
          }
        }
      }
    }
    return new Solutions(all, strays);
  }

  /** What a folder holds, in order and without hidden files; nothing if it is no folder. */
  public static List<Path> entries(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(e -> !e.getFileName().toString().startsWith(".")).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw BadInput.unreadable(folder, e);
    }
  }
}
