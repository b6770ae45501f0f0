package dev.gauntlet.diagnostic;

import java.nio.file.Path;
import java.util.List;

/** Builds the error for a path that does not exist, and suggests a similar name beside it. */
public final class MissingFile {
  private MissingFile() {}

  /** {@code place} is the place in a file that names the path, if there is one. */
  public static BadInputException at(Place place, Path path) {
    Path folder = path.toAbsolutePath().getParent();
    String[] beside = folder == null ? null : folder.toFile().list();
    String remedy =
        beside == null
            ? "Its folder does not exist either. Check the path."
            : Suggestions.nearest(String.valueOf(path.getFileName()), List.of(beside))
                .map(name -> "Did you mean '" + Place.of(path.resolveSibling(name)) + "'?")
                .orElse("Check the path.");
    return new BadInputException(place, "no such file or folder: " + Place.of(path), remedy);
  }
}
