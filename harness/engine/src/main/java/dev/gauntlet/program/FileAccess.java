package dev.gauntlet.program;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Notices that a solution opens files by name, as judges such as the old USACO require. The result
 * is only a hint in the message of a failed test. It never affects a verdict.
 */
public final class FileAccess {
  private static final Pattern OPEN_CALL =
      Pattern.compile(
          "\\b(freopen|fopen|[io]?fstream|open|File|File(?:Reader|Writer|InputStream|OutputStream)"
              + "|PrintWriter)(?:\\h+\\w+)?\\h*\\([\\h(]*+(?:\\w+\\h*\\+\\h*)?[\"'](?!/dev/)");

  /** Code that mentions one of these probably opens its files only on its author's computer. */
  private static final Pattern GUARD =
      Pattern.compile(
          "ONLINE_JUDGE|#\\h*if|\\bLOCAL\\b|\\b(?:exists|isfile)\\b|\\bif\\h*\\(\\h*fopen\\b");

  private FileAccess() {}

  /** Returns the hint, unless the source opens no file or has data files that it may read. */
  public static Optional<String> hint(Program program) {
    Source source = program.source();
    if (source.files().keySet().stream().anyMatch(file -> Syntax.of(file) == Syntax.OTHER)) {
      return Optional.empty();
    }
    List<String> notStarted = program.choice().map(MainChoice::alternatives).orElse(List.of());
    return source.files().keySet().stream()
        .filter(file -> !notStarted.contains(file))
        .map(file -> new SourceFile(source, file))
        .filter(file -> !file.included && !GUARD.matcher(file.text).find())
        .flatMap(file -> OPEN_CALL.matcher(file.text).results())
        .findFirst()
        .map(FileAccess::describe);
  }

  private static String describe(MatchResult call) {
    return "it opens files with "
        + call.group(1)
        + ", but a solution must use standard input and output";
  }
}
