package dev.gauntlet.program;

import dev.gauntlet.diagnostic.Place;

/** What became of a source: a {@link Program}, or the reason for CE. */
public sealed interface Compilation permits Program, Compilation.Failure {

  /** The place is the first error's, with the file named as in the {@link Source}. */
  record Failure(String message, Place place) implements Compilation {}
}
