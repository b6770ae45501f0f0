package dev.gauntlet.problem.testcaseac;

import dev.gauntlet.io.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folder of one problem, usually {@code ROOT/testcase/TYPE/ID}, and the roles of its files. An
 * ID may have several parts, as in {@code koi/2020/1/high/3}.
 */
public record TestcaseAcFolder(Path path) {
  public static final String PROBLEMS = "testcase";
  public static final String METADATA = "metadata.yaml";
  public static final String TESTLIB = "third_party/testlib/testlib.h";

  /** Whether the folder holds a problem in this layout. */
  public boolean holdsProblem() {
    if (root().isEmpty()) {
      return Files.exists(path.resolve(METADATA)) && !programs("correct").isEmpty();
    }
    return Files.exists(path.resolve(METADATA))
        || Stream.of("correct", "generator", "singlegen")
            .anyMatch(role -> !programs(role).isEmpty());
  }

  /** Returns the folder that holds testcase/, unless the problem was copied out of its library. */
  Optional<Path> root() {
    for (int i = path.getNameCount() - 3; i >= 0; i--) {
      if (path.getName(i).toString().equals(PROBLEMS)) {
        return Optional.of(i == 0 ? path.getRoot() : path.getRoot().resolve(path.subpath(0, i)));
      }
    }
    return Optional.empty();
  }

  /** Returns TYPE, such as "boj". */
  Optional<String> type() {
    return root().map(root -> root.relativize(path).getName(1).toString());
  }

  /** Returns the id by which users name it, such as "boj1753" or "koi2020-1-high-3". */
  public String id() {
    List<String> parts = new ArrayList<>();
    root()
        .map(root -> root.resolve(PROBLEMS).relativize(path))
        .orElse(path.getFileName())
        .forEach(part -> parts.add(part.toString()));
    return String.join("-", parts).replaceFirst("^([A-Za-z]+)-(?=\\d)", "$1");
  }

  Optional<Path> file(String name) {
    return Optional.of(path.resolve(name)).filter(Files::isRegularFile);
  }

  /** Returns the files named ROLE.ext or ROLE_anything.ext, in the order of their names. */
  List<Path> programs(String role) {
    return files()
        .filter(file -> name(file).matches(role + "(_.*)?\\.[^.]+") && !name(file).endsWith(".out"))
        .filter(file -> !name(file).matches(".*\\.(h|hpp|in|txt|md)"))
        .toList();
  }

  /** Returns the stored inputs, in the order of their names. */
  List<Path> inputs() {
    List<Path> candidates =
        files().filter(file -> name(file).startsWith(PROBLEMS) || isDotIn(file)).toList();
    List<Path> answers = candidates.stream().flatMap(file -> answerTo(file).stream()).toList();
    return candidates.stream().filter(file -> !answers.contains(file)).toList();
  }

  /** Returns the stored answer to a stored input. */
  Optional<Path> answerTo(Path input) {
    return isDotIn(input) ? file(name(input).replaceFirst("\\.in", ".out")) : Optional.empty();
  }

  /** Returns the testlib.h that the problem's programs include. */
  Optional<Path> testlib() {
    return file("testlib.h")
        .or(() -> root().map(root -> root.resolve(TESTLIB)).filter(Files::isRegularFile));
  }

  Stream<Path> files() {
    return Folders.entries(path).stream().filter(Files::isRegularFile);
  }

  private static boolean isDotIn(Path file) {
    return name(file).contains(".in");
  }

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
