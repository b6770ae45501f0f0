package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.report.CiEscaping;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The workflow commands that make GitHub show each failure on its line of the pull request. */
public final class Annotations {
  /** GitHub drops any beyond this many of one level, and cuts longer messages. */
  private static final int MAX_OF_A_LEVEL = 10;

  private static final int MAX_MESSAGE = 4096;
  private static final int MAX_PROPERTY = 1024;

  private Annotations() {}

  private record Annotation(Place place, String title, String message) {}

  public static List<String> of(Outcome outcome) {
    List<Annotation> errors = new ArrayList<>();
    List<Annotation> warnings = new ArrayList<>();
    for (Ruling ruling : outcome.rulings()) {
      if (!ruling.ok()) {
        String title = ruling.problem() + ": " + ruling.verdict().title();
        errors.add(new Annotation(ruling.place(), title, ruling.inFull()));
      }
    }
    Set<String> blamed = errors.stream().map(one -> one.place().file()).collect(Collectors.toSet());
    for (Note note : outcome.everyNote()) {
      Diagnostic why = note.diagnostic();
      String message = (why.message() + "\n" + why.remedy()).strip();
      if (note.level() != Note.Level.SKIPPED && !blamed.contains(why.place().file())) {
        (note.level().fails() ? errors : warnings)
            .add(new Annotation(why.place(), "Gauntlet", message));
      }
    }
    List<String> commands = new ArrayList<>(commands("error", errors));
    commands.addAll(commands("warning", warnings));
    return commands;
  }

  private static List<String> commands(String level, List<Annotation> all) {
    List<Annotation> shown = all;
    if (all.size() > MAX_OF_A_LEVEL) {
      shown = new ArrayList<>(all.subList(0, MAX_OF_A_LEVEL - 1));
      String rest = (all.size() - shown.size()) + " more are in the job's summary and its log.";
      shown.add(new Annotation(Place.NOWHERE, "Gauntlet", rest));
    }
    return shown.stream().map(annotation -> command(level, annotation)).toList();
  }

  private static String command(String level, Annotation annotation) {
    Place place = annotation.place();
    String where =
        place.file().isEmpty()
            ? ""
            : "file=" + property(place.file()) + ",line=" + Math.max(1, place.line()) + ",";
    String message =
        SafeText.clip(CiEscaping.text(SafeText.lines(annotation.message())), MAX_MESSAGE - 3);
    return "::"
        + level
        + " "
        + where
        + "title="
        + property(annotation.title())
        + "::"
        + data(message);
  }

  private static String property(String text) {
    String safe = SafeText.clip(CiEscaping.text(SafeText.line(text)), MAX_PROPERTY);
    return data(safe).replace(":", "%3A").replace(",", "%2C");
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }
}
