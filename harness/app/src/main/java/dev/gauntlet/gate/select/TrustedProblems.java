package dev.gauntlet.gate.select;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.gate.git.ChangeSet;
import dev.gauntlet.gate.git.Git;
import dev.gauntlet.problem.library.Libraries;
import dev.gauntlet.problem.library.Library;
import dev.gauntlet.problem.library.LibraryProblem;
import dev.gauntlet.problem.load.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The problems that a pull request cannot change: the base's, the bundled ones, and those of the
 * libraries. The libraries are the pinned ones, or this host's if none is pinned.
 */
public final class TrustedProblems {
  private final Git git;
  private final ChangeSet changes;
  private final Map<String, Path> bundled;
  private final Set<String> ids;
  private final List<PinnedLibrary> pinned;
  private @Nullable List<Library> libraries;

  public TrustedProblems(
      Git git, ChangeSet changes, Path bundledFolder, List<PinnedLibrary> pinned) {
    this.git = git;
    this.changes = changes;
    this.bundled = bundledProblems(git, bundledFolder);
    this.ids = new TreeSet<>(changes.base().problemIds());
    this.ids.addAll(bundled.keySet());
    this.pinned = pinned;
  }

  /**
   * In Gauntlet's own clone the bundled problems belong to the pull request, so none is trusted.
   */
  private static Map<String, Path> bundledProblems(Git git, Path folder) {
    Optional<Path> own =
        git.workTree()
            .map(root -> root.resolve("problems"))
            .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS));
    try {
      if (own.isPresent() && Files.exists(folder) && Files.isSameFile(own.get(), folder)) {
        return Map.of();
      }
    } catch (IOException e) {
      throw BadInputException.unreadable(folder, e);
    }
    return new Catalog(folder, folder).all();
  }

  /** Returns the ids of the base's and the bundled problems. A library has too many to list. */
  public Set<String> ids() {
    return ids;
  }

  public boolean has(String id) {
    return ids.contains(id) || inLibrary(id).isPresent();
  }

  /** Whether there is such a problem even if the repository has none. */
  public boolean isExternal(String id) {
    return bundled.containsKey(id) || inLibrary(id).isPresent();
  }

  public Optional<Path> bundled(String id) {
    return Optional.ofNullable(bundled.get(id));
  }

  /** The first call fetches the pinned libraries, so a run that needs none works offline. */
  public Optional<LibraryProblem> inLibrary(String id) {
    return libraries().stream().flatMap(library -> library.find(id).stream()).findFirst();
  }

  boolean hasLibraries() {
    return !libraries().isEmpty();
  }

  private List<Library> libraries() {
    if (libraries == null) {
      Libraries ofHost = new Libraries(git.environment());
      List<Library> all =
          pinned.isEmpty() ? ofHost.all() : pinned.stream().map(one -> one.open(ofHost)).toList();
      all.forEach(this::requireUnchanged);
      libraries = all;
    }
    return libraries;
  }

  /** A library that is a folder is read in place, and that may be in the pull request's files. */
  private void requireUnchanged(Library library) {
    Optional<Path> workTree = git.workTree();
    if (workTree.isEmpty() || !Files.isDirectory(library.root())) {
      return;
    }
    try {
      Path root = library.root().toRealPath();
      Path tree = workTree.get().toRealPath();
      if (changes.touched().files().stream()
          .anyMatch(file -> (tree + "/" + file.path() + "/").startsWith(root + "/"))) {
        throw new BadInputException(
            Place.of(library.root()),
            "the library " + library.name() + " cannot be trusted, because this change alters it",
            "Pin it under 'libraries' in " + GateSettings.FILE + ", or keep it somewhere else.");
      }
    } catch (IOException e) {
      throw BadInputException.unreadable(library.root(), e);
    }
  }
}
