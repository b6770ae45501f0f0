package dev.gauntlet.program;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the error in a compiler's output, among the lines that only give its context. */
public final class CompilerMessages {
  /** Compilers print FILE:LINE, and Python prints "FILE", line LINE or (FILE, line LINE). */
  private static final Pattern LOCATION =
      Pattern.compile("^\\s*+(?:File \"|Sorry: .*\\()?(.+?)(?::|\"?, line )(\\d{1,9})");

  private static final Pattern PYTHON_ERROR = Pattern.compile("(?:Sorry: )?(\\w*Error: .*)");
  private static final Pattern LINKER_ERROR =
      Pattern.compile("(?:undefined reference|multiple definition|relocation truncated) .*");

  /** Quoted source lines start with a space, and collect2 only says that the linker failed. */
  private static final Pattern ERROR =
      Pattern.compile("(?i)^(?!\\s|collect2)(?:.*?[: ])?error(?:\\[\\w+])?:");

  private CompilerMessages() {}

  /** Returns the line that states the first error, or else the first line. */
  public static String errorLine(String output) {
    List<String> lines = output.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (ERROR.matcher(line).find()) {
        return line.strip();
      }
      Matcher python = PYTHON_ERROR.matcher(line);
      if (python.matches()) {
        Matcher location = LOCATION.matcher(lines.get(0));
        return i > 0 && location.find()
            ? location.group(1) + ":" + location.group(2) + ": " + python.group(1)
            : python.group(1);
      }
      Matcher linker = LINKER_ERROR.matcher(line);
      if (!line.startsWith(" ") && linker.find()) {
        return "error: " + linker.group();
      }
    }
    return lines.isEmpty() ? "" : lines.get(0).strip();
  }

  /** The place of the first error if it is in one of the files, or else the first place in them. */
  static Place firstError(String output, Set<String> files) {
    return placeIn(errorLine(output), files)
        .or(() -> output.lines().flatMap(line -> placeIn(line, files).stream()).findFirst())
        .orElse(Place.NOWHERE);
  }

  private static Optional<Place> placeIn(String line, Set<String> files) {
    Matcher location = LOCATION.matcher(line.replaceFirst("^(\\w+Error: )", "Sorry: $1"));
    if (!location.find()) {
      return Optional.empty();
    }
    return Optional.of(DependencyGraph.normalize(location.group(1)))
        .filter(files::contains)
        .map(file -> new Place(file, Integer.parseInt(location.group(2)), 0));
  }
}
