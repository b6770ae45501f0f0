package dev.gauntlet.gate.select;

import dev.gauntlet.io.Glob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whose each solution is, from its path.
 *
 * <p>Without patterns, it takes the part of the paths that behaves most like a member's name: a
 * part that has few values, and that differs between the solutions to one problem.
 */
public final class Members {
  static final String PLACEHOLDER = "member";

  private static final String UNKNOWN = "(unknown)";
  private static final int MAX_DEPTH = 6;
  private static final Pattern NOT_A_NAME =
      Pattern.compile(
          "(?i)(src|main|java|python|cpp|solutions?|boj|bj|baekjoon|백준|bronze|silver|gold|platinum"
              + "|week|day|year|주차|월|[a-z](?![a-z])|\\P{L})*+|[0-9]{4,5}[._ ].*");

  private Members() {}

  /** Returns a function that gives the member of each of these solutions. */
  public static Function<SolutionLocation, String> of(
      List<Glob> patterns, List<SolutionLocation> solutions) {
    if (!patterns.isEmpty()) {
      return solution -> byPattern(patterns, solution.path()).orElse(UNKNOWN);
    }
    List<Function<String, Optional<String>>> parts = new ArrayList<>();
    IntStream.range(0, MAX_DEPTH)
        .forEach(depth -> parts.add(path -> folders(path).skip(depth).findFirst()));
    parts.add(path -> fileWords(path).findFirst());
    parts.add(path -> fileWords(path).reduce((first, last) -> last));
    Function<String, Optional<String>> best =
        parts.stream().max(Comparator.comparingLong(part -> score(part, solutions))).orElseThrow();
    return solution ->
        solution.required() && !solution.label().name().isEmpty()
            ? solution.label().name()
            : best.apply(solution.path()).orElse(UNKNOWN);
  }

  private static Optional<String> byPattern(List<Glob> patterns, String path) {
    return patterns.stream()
        .flatMap(glob -> glob.match(path).or(() -> glob.match(path + "/")).stream())
        .map(match -> match.values().getOrDefault(PLACEHOLDER, UNKNOWN))
        .findFirst();
  }

  /**
   * Counts the table's filled cells, less one for each column. A single column is a last resort.
   */
  private static long score(
      Function<String, Optional<String>> part, List<SolutionLocation> solutions) {
    List<List<String>> cells =
        solutions.stream()
            .flatMap(
                one -> part.apply(one.path()).map(name -> List.of(name, one.problem())).stream())
            .distinct()
            .toList();
    long columns = cells.stream().map(cell -> cell.get(0)).distinct().count();
    return columns <= 1 ? columns : 2 * (cells.size() - columns + 1);
  }

  private static Stream<String> folders(String path) {
    return names(path.substring(0, Math.max(0, path.lastIndexOf('/'))), "/");
  }

  private static Stream<String> fileWords(String path) {
    String stem = path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
    return names(stem, "[^\\p{L}\\p{N}]+");
  }

  private static Stream<String> names(String text, String separator) {
    return Stream.of(Glob.composed(text).split(separator))
        .filter(name -> !NOT_A_NAME.matcher(name).matches());
  }
}
