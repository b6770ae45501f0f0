package dev.gauntlet.problem.library;

import dev.gauntlet.io.Links;
import java.nio.file.Files;
import java.nio.file.Path;

/** A problem that was found in a library and has not been read yet. */
public record LibraryProblem(Library library, String id, Path folder) {
  /** Refuses the problem if any of its files leads out of the library. */
  public void requireInsideLibrary() {
    Links.requireInside(folder, library.root());
    // Verifying and exporting problems/ID also read solutions/ID.
    Path parent = folder.resolveSibling("");
    Path solutions = parent.resolveSibling("solutions").resolve(folder.getFileName());
    if (parent.endsWith("problems")
        && solutions.startsWith(library.root())
        && Files.exists(solutions)) {
      Links.requireInside(solutions, library.root());
    }
  }
}
