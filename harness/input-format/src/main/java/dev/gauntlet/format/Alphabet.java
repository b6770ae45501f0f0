package dev.gauntlet.format;

import java.util.Arrays;

/** Printable ASCII characters in the order of their declaration: the first is the simplest. */
final class Alphabet {
  private final String source;
  private final String characters;
  private final int[] ranks = new int[256];

  Alphabet(String source, String characters) {
    this.source = source;
    this.characters = characters;
    Arrays.fill(ranks, -1);
    for (int i = 0; i < characters.length(); i++) {
      ranks[characters.charAt(i)] = i;
    }
  }

  int size() {
    return characters.length();
  }

  char at(int rank) {
    return characters.charAt(rank);
  }

  /** The character's position, or -1 if it is not in the alphabet. */
  int rank(long character) {
    return character >= 0 && character < ranks.length ? ranks[(int) character] : -1;
  }

  @Override
  public String toString() {
    return source;
  }
}
