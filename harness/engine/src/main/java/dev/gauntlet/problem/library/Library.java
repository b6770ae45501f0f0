package dev.gauntlet.problem.library;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.io.Links;
import dev.gauntlet.problem.LibraryOrigin;
import dev.gauntlet.problem.testcaseac.TestcaseAcFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A folder of problems: under testcase/ in the layout of testcase.ac, or Gauntlet and ICPC problems
 * under problems/ or the folder itself. A problem's id is its path there, with hyphens for slashes.
 *
 * @param index a file that lists the ids and titles, for a library whose files never change
 * @param exclusions the names that the user left out, by the id of their problem
 */
public record Library(
    LibraryOrigin origin, Path root, Optional<Path> index, Map<String, List<String>> exclusions) {
  private static final int MAX_DEPTH = 7;
  private static final int MAX_FOLDERS = 200_000;

  public Library {
    exclusions = Map.copyOf(exclusions);
  }

  public String name() {
    return origin.name();
  }

  /** Returns the same library with these exclusions in place of its own. */
  public Library excluding(Map<String, List<String>> byProblem) {
    return new Library(origin, root, index, byProblem);
  }

  /** Returns the library's testlib.h, if it has one for all its problems. */
  public Optional<Path> testlib() {
    return Optional.of(root.resolve(TestcaseAcFolder.TESTLIB))
        .filter(file -> Files.isRegularFile(file) && Links.isInside(file, root));
  }

  /** Finds a problem without listing any folder, so the library's size does not matter. */
  public Optional<LibraryProblem> find(String id) {
    if (id.contains("/") || id.contains("\0")) {
      return Optional.empty();
    }
    String hyphenated = id.replaceFirst("^([A-Za-z]+)(?=\\d)", "$1-");
    return Stream.of(
            pathsFor(root.resolve(TestcaseAcFolder.PROBLEMS), hyphenated),
            pathsFor(root.resolve(TestcaseAcFolder.PROBLEMS), id),
            pathsFor(root.resolve("problems"), id),
            pathsFor(root, id))
        .flatMap(Function.identity())
        .filter(folder -> idOf(folder).equals(Optional.of(id)))
        .findFirst()
        .map(folder -> new LibraryProblem(this, id, folder));
  }

  /** Lists the folders below a parent that a name can stand for, if any hyphen may be a slash. */
  private static Stream<Path> pathsFor(Path parent, String name) {
    if (name.startsWith(".") || !Files.isDirectory(parent)) {
      return Stream.empty();
    }
    Stream<Path> deeper =
        IntStream.range(1, name.length() - 1)
            .filter(i -> name.charAt(i) == '-')
            .boxed()
            .flatMap(i -> pathsFor(parent.resolve(name.substring(0, i)), name.substring(i + 1)));
    return Stream.concat(Stream.of(parent.resolve(name)).filter(Files::isDirectory), deeper);
  }

  /** Returns the id of the problem in a folder, or empty if the folder holds none. */
  private Optional<String> idOf(Path folder) {
    Path relative = root.relativize(folder);
    if (Files.exists(folder.resolve("problem.yaml"))) {
      return Optional.of(relative.toString().replaceFirst("^problems/", "").replace('/', '-'));
    }
    return Optional.of(new TestcaseAcFolder(folder))
        .filter(any -> relative.startsWith(TestcaseAcFolder.PROBLEMS))
        .filter(any -> relative.getNameCount() > 2)
        .filter(TestcaseAcFolder::holdsProblem)
        .map(TestcaseAcFolder::id);
  }

  /** Lists every problem. Without an index, this reads the settings of each. */
  public List<ProblemTitle> titles() {
    if (index.isEmpty()) {
      return folders().entrySet().stream()
          .map(problem -> ProblemTitle.read(problem.getKey(), problem.getValue(), root))
          .toList();
    }
    try {
      return Files.readAllLines(index.get()).stream()
          .map(line -> line.split("\t", 2))
          .map(fields -> new ProblemTitle(fields[0], fields[fields.length - 1]))
          .toList();
    } catch (IOException e) {
      throw BadInputException.unreadable(index.get(), e);
    }
  }

  public int problemCount() {
    return index.isPresent() ? titles().size() : folders().size();
  }

  /** Returns the text of an index for this library. */
  String indexText() {
    return titles().stream()
        .map(problem -> problem.id() + "\t" + problem.title() + "\n")
        .collect(Collectors.joining());
  }

  private SortedMap<String, Path> folders() {
    SortedMap<String, Path> found = new TreeMap<>();
    Deque<Path> pending = new ArrayDeque<>(Folders.entries(root));
    for (int seen = 0; !pending.isEmpty(); seen++) {
      if (seen > MAX_FOLDERS) {
        throw new BadInputException(
            Place.of(root),
            "this has more than " + MAX_FOLDERS + " folders and files around its problems",
            "Name the folder that holds only the problems.");
      }
      Path folder = pending.remove();
      if (Files.isDirectory(folder)
          && folder.toString().chars().noneMatch(Character::isISOControl)
          && (!Files.isSymbolicLink(folder) || Links.isInside(folder, root))) {
        Optional<String> id = idOf(folder);
        id.ifPresent(name -> found.putIfAbsent(name, folder));
        if (id.isEmpty() && folder.getNameCount() < root.getNameCount() + MAX_DEPTH) {
          pending.addAll(Folders.entries(folder));
        }
      }
    }
    return found;
  }

  /** Refuses a library in which nothing could be found. */
  void requireProblems() {
    if (problemCount() == 0) {
      throw new BadInputException(
          Place.NOWHERE,
          origin.source() + " holds no problems",
          "A library has testcase/TYPE/ID/ folders, or a folder with a problem.yaml for each problem.");
    }
  }
}
