package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;

/** Something that the gate has to say about a file, besides a verdict. */
public record Note(Level level, Diagnostic diagnostic) {
  /** From the mildest to the gravest. */
  public enum Level {
    SKIPPED,
    WARNING,
    /** The pull request is at fault. */
    ERROR,
    /** The base is at fault. */
    BROKEN,
    /** The judge is at fault. */
    FAULT;

    boolean fails() {
      return compareTo(ERROR) >= 0;
    }

    String word() {
      return switch (this) {
        case SKIPPED -> "skipped";
        case WARNING -> "warning";
        case ERROR, BROKEN -> "error";
        case FAULT -> "judge error";
      };
    }
  }

  static Note of(Level level, String path, String message, String remedy) {
    return new Note(level, new Diagnostic(new Place(path, 0, 0), message, remedy));
  }

  /** Not yet safe to print. */
  String render() {
    return diagnostic.render(level.word());
  }
}
