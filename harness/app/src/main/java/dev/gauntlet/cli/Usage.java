package dev.gauntlet.cli;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;

/** Errors in the use of the command line, which have no place in a file. */
final class Usage {
  private Usage() {}

  static BadInputException error(String message, String remedy) {
    return new BadInputException(Place.NOWHERE, message, remedy);
  }

  static void require(boolean holds, String message, String remedy) {
    if (!holds) {
      throw error(message, remedy);
    }
  }
}
