package dev.gauntlet.gate.select;

import dev.gauntlet.diagnostic.Place;

/**
 * A file or folder of source code that has no problem to be judged by.
 *
 * @param reason a clause such as "there is no problem 'boj1000'"
 */
public record UnjudgedSource(String path, String reason, String remedy) {
  public Place place() {
    return new Place(path, 0, 0);
  }
}
