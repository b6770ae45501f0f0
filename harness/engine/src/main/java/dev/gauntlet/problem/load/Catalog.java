package dev.gauntlet.problem.load;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the folder that a PROBLEM argument names.
 *
 * @param bundled the folder of the problems that come with Gauntlet
 */
public record Catalog(Path workingDirectory, Path bundled) {

  /** Looks for an id under ./problems, then for a bundled id, and then for a folder. */
  public Path find(String name) {
    Optional<Path> known = byId(name);
    if (known.isPresent()) {
      return known.get();
    }
    Path path = workingDirectory.resolve(name);
    if (path.endsWith("problem.yaml") && Files.isRegularFile(path)) {
      return path.resolveSibling("");
    }
    if (Files.isDirectory(path)) {
      return path;
    }
    if (Files.isDirectory(workingDirectory.resolve("problems").resolve(name))) {
      return workingDirectory.resolve("problems").resolve(name);
    }
    if (Files.exists(path) && name.matches("(?i).*\\.(zip|kpp)")) {
      throw new BadInputException(
          Place.of(path), "a zipped package is not supported", "Unzip it, and name the folder.");
    }
    if (Files.exists(path)) {
      throw new BadInputException(
          Place.of(path),
          "this is a file, not a problem",
          "Name the problem first, by its id or folder, and the solution after it.");
    }
    if (name.contains("/")) {
      throw MissingFile.at(Place.NOWHERE, path);
    }
    throw new BadInputException(
        Place.NOWHERE, "unknown problem '" + name + "'", Suggestions.among(name, all().keySet()));
  }

  public Optional<Path> byId(String id) {
    return Optional.ofNullable(all().get(id));
  }

  /** Returns the problems under ./problems, by id. */
  public SortedMap<String, Path> local() {
    return problemsIn(workingDirectory.resolve("problems"));
  }

  /** Returns all problems by id. A local problem hides a bundled one with the same id. */
  public SortedMap<String, Path> all() {
    SortedMap<String, Path> all = problemsIn(bundled);
    all.putAll(local());
    return all;
  }

  private static SortedMap<String, Path> problemsIn(Path folder) {
    SortedMap<String, Path> problems = new TreeMap<>();
    File[] entries = folder.toFile().listFiles();
    for (File entry : entries == null ? new File[0] : entries) {
      if (ProblemLoader.readerFor(entry.toPath()).isPresent()) {
        problems.put(entry.getName(), entry.toPath());
      }
    }
    return problems;
  }
}
