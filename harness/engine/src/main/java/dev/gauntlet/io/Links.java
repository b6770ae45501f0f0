package dev.gauntlet.io;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that the symbolic links among other people's files stay within a given folder. */
public final class Links {
  /** A few links to folders can make a tree that would take years to walk. */
  private static final int MAX_ENTRIES = 200_000;

  private Links() {}

  /** Whether a path exists, and lies below the root once all links are followed. */
  public static boolean isInside(Path path, Path root) {
    try {
      return path.toRealPath().startsWith(root.toRealPath());
    } catch (IOException absent) {
      return false;
    }
  }

  /**
   * Refuses a file or a folder if it, or anything below it, leads out of the root, nowhere, or to a
   * hidden file such as .git/config.
   */
  public static void requireInside(Path path, Path root) {
    requireInside(path, root, List.of(root));
  }

  /** Does the same, but allows only some of the root's folders. */
  public static void requireInside(Path path, Path root, List<Path> allowed) {
    var visitor =
        new SimpleFileVisitor<Path>() {
          private int entries;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            return visitFile(folder, attributes);
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (++entries > MAX_ENTRIES) {
              throw refusal(path, "this folder holds more than " + MAX_ENTRIES + " files");
            }
            if (!isInside(file, root) || allowed.stream().noneMatch(one -> isInside(file, one))) {
              throw refusal(
                  file, "this link leads out of " + Place.of(allowed.get(0)) + ", or nowhere");
            }
            if (leadsToHidden(file, root)) {
              throw refusal(file, "this link leads to a hidden file or folder");
            }
            if (attributes.isOther()) {
              throw refusal(file, "this is neither a file nor a folder");
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (FileSystemLoopException loop) {
      throw refusal(Path.of(loop.getFile()), "this link leads to a folder that holds it");
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  /** Whether following the links adds a hidden name to the part of the path below the root. */
  private static boolean leadsToHidden(Path file, Path root) throws IOException {
    return !hiddenNames(root.toAbsolutePath().relativize(file.toAbsolutePath()))
        .containsAll(hiddenNames(root.toRealPath().relativize(file.toRealPath())));
  }

  private static List<String> hiddenNames(Path path) {
    return Stream.of(path.toString().split("/")).filter(name -> name.startsWith(".")).toList();
  }

  private static BadInputException refusal(Path path, String message) {
    return new BadInputException(
        Place.of(path), message, "Ask its author to put plain files in its place.");
  }
}
