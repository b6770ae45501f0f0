package dev.gauntlet.run;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.program.Source;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.text.Visible;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An uncaught exception, read from standard error. It explains a verdict and never decides one.
 *
 * @param exception the class and message of the innermost cause
 * @param place the nearest line of the program's own source
 */
public record Crash(String exception, Place place) {
  private static final Pattern HEAD = Pattern.compile("Exception in thread \"[^\"]*+\" (.*)");
  private static final Pattern FRAME = Pattern.compile("\tat ([^(]*+)\\((.*):(\\d{1,9})\\)");
  private static final String CAUSE = "Caused by: ";

  public static Optional<Crash> find(String errors, Source source) {
    int start = errors.lastIndexOf("Exception in thread \"");
    List<String> lines = start < 0 ? List.of() : errors.substring(start).lines().toList();
    Matcher head = HEAD.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (!head.matches()) {
      return Optional.empty();
    }
    String exception = head.group(1);
    Place place = Place.NOWHERE;
    boolean placed = false;
    for (String line : lines) {
      Matcher frame = FRAME.matcher(line);
      if (line.startsWith(CAUSE)) {
        exception = line.substring(CAUSE.length());
        placed = false;
      } else if (!placed && frame.matches() && !frame.group(1).contains("/")) {
        for (String file : source.files().keySet()) {
          if (!placed && ("/" + file).endsWith("/" + frame.group(2))) {
            place = new Place(file, Integer.parseInt(frame.group(3)), 0);
            placed = true;
          }
        }
      }
    }
    return Optional.of(new Crash(Visible.line(Visible.clip(exception, 300)), place));
  }

  /** Why a program that broke no limit did not end well. */
  public static String explain(Measurements run, Source source) {
    Optional<Crash> crash = find(run.errors(), source);
    if (crash.isPresent()) {
      return crash.get().toString();
    }
    return run.signal() == 0 ? "exit code " + run.exitCode() : "killed by signal " + run.signal();
  }

  /** The class of the exception. */
  public String type() {
    return exception.split(":", 2)[0];
  }

  @Override
  public String toString() {
    return place.file().isEmpty() ? exception : exception + " at " + Visible.line("" + place);
  }
}
