package dev.gauntlet.format;

import java.util.Arrays;

/** The characters or words that one field uses in one input, and how often. */
final class Palette {
  /** An alphabet with more letters than this is thought of as names, of which a few will do. */
  private static final int FEW = 4;

  private final int[] ranks;
  private final double[] upTo;
  private final int size;

  /**
   * Draws a palette.
   *
   * @param letters the order in which this input favours the 26 letters, in every field
   * @param letterCount how many of them it uses
   */
  Palette(Cell cell, int[] letters, int letterCount, Dice dice) {
    double[] weights = new double[cell.choices()];
    int[] groups = new int[weights.length];
    Arrays.setAll(groups, rank -> rank);
    Arrays.fill(weights, 1);
    if (cell instanceof Cell.Symbol symbol) {
      group(symbol.alphabet(), 'a', letters, letterCount, weights, groups);
      group(symbol.alphabet(), 'A', letters, letterCount, weights, groups);
    }
    if (dice.chance(0.85)) {
      skew(weights, groups, dice);
    }
    ranks = new int[weights.length];
    upTo = new double[weights.length];
    int used = 0;
    double sum = 0;
    for (int rank = 0; rank < weights.length; rank++) {
      if (weights[rank] > 0) {
        sum += weights[rank];
        ranks[used] = rank;
        upTo[used++] = sum;
      }
    }
    size = used;
  }

  int size() {
    return size;
  }

  /** The rank of one of the characters in use. */
  int at(int index) {
    return ranks[index];
  }

  int draw(Dice dice) {
    int found = Arrays.binarySearch(upTo, 0, size, dice.fraction() * upTo[size - 1]);
    return ranks[Math.min(size - 1, found < 0 ? -found - 1 : found)];
  }

  /** Keeps the favoured letters of one case, which together weigh as much as one character. */
  private static void group(
      Alphabet alphabet, char a, int[] letters, int count, double[] weights, int[] groups) {
    int present = 0;
    for (int letter : letters) {
      present += alphabet.rank(a + letter) >= 0 ? 1 : 0;
    }
    int leader = -1;
    int kept = 0;
    for (int i = 0; i < letters.length && present > FEW; i++) {
      int rank = alphabet.rank(a + letters[i]);
      if (rank >= 0) {
        leader = leader < 0 ? rank : leader;
        groups[rank] = leader;
        weights[rank] = kept++ < count ? 1.0 / Math.min(count, present) : 0;
      }
    }
  }

  /** Leaves some groups out, weighs the rest unevenly, and often lets one dominate. */
  private static void skew(double[] weights, int[] groups, Dice dice) {
    int favourite = groups[dice.chance(0.6) ? 0 : dice.below(groups.length)];
    double[] factors = new double[groups.length];
    double others = 0;
    for (int rank = 0; rank < groups.length; rank++) {
      if (groups[rank] == rank && rank != favourite && dice.chance(0.87)) {
        double root = 0.25 + dice.fraction();
        factors[rank] = root * root;
        others += factors[rank];
      }
    }
    double lead = dice.fraction();
    factors[favourite] = others == 0 ? 1 : others * (0.15 + 5 * lead * lead * lead + lead);
    for (int rank = 0; rank < groups.length; rank++) {
      weights[rank] *= factors[groups[rank]];
    }
  }
}
