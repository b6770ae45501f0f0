package dev.gauntlet.program;

import dev.gauntlet.diagnostic.Place;

/** The result of compiling a source: a {@link Program}, or a compile error. */
public sealed interface Compilation permits Program, Compilation.Failure {

  /**
   * A compile error. The place is that of the first error, with the file named as in the source.
   */
  record Failure(String message, Place place) implements Compilation {
    /** An error that Gauntlet found itself, worded as a compiler would. */
    public static Failure of(String problem) {
      return new Failure("error: " + problem, Place.NOWHERE);
    }
  }
}
