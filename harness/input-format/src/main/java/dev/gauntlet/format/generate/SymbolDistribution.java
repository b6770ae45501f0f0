package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The characters or words that one field uses in one input, with the probability of each. */
final class SymbolDistribution {
  /** If an alphabet has more letters of one case than this, an input uses only some of them. */
  private static final int MAX_UNGROUPED_LETTERS = 4;

  /** The ranks of the characters or words in use. */
  final int[] ranks;

  private final double[] cumulative;

  /**
   * Draws a distribution.
   *
   * @param letters the 26 letters in the order in which this input prefers them, in every field
   * @param letterCount how many of them the input uses
   */
  SymbolDistribution(CellType type, int[] letters, int letterCount, SeededRandom random) {
    double[] weights = new double[type.choices()];
    int[] groups = new int[weights.length];
    Arrays.setAll(groups, rank -> rank);
    Arrays.fill(weights, 1);
    if (type instanceof CellType.Alphabet alphabet) {
      group(alphabet, 'a', letters, letterCount, weights, groups);
      group(alphabet, 'A', letters, letterCount, weights, groups);
    }
    if (random.chance(0.85)) {
      skew(weights, groups, random);
    }
    ranks = IntStream.range(0, weights.length).filter(rank -> weights[rank] > 0).toArray();
    cumulative = new double[ranks.length];
    Arrays.setAll(cumulative, i -> (i == 0 ? 0 : cumulative[i - 1]) + weights[ranks[i]]);
  }

  int draw(SeededRandom random) {
    int last = ranks.length - 1;
    int found = Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[last]);
    return ranks[Math.min(last, found < 0 ? -found - 1 : found)];
  }

  /** Keeps the preferred letters of one case, as a group with the weight of one character. */
  private static void group(
      CellType alphabet, char a, int[] letters, int count, double[] weights, int[] groups) {
    int present = 0;
    for (int letter : letters) {
      present += alphabet.rank(a + letter) >= 0 ? 1 : 0;
    }
    int leader = -1;
    int kept = 0;
    for (int i = 0; i < letters.length && present > MAX_UNGROUPED_LETTERS; i++) {
      int rank = (int) alphabet.rank(a + letters[i]);
      if (rank >= 0) {
        leader = leader < 0 ? rank : leader;
        groups[rank] = leader;
        weights[rank] = kept++ < count ? 1.0 / Math.min(count, present) : 0;
      }
    }
  }

  /** Leaves out some groups, gives the rest uneven weights, and often lets one dominate. */
  private static void skew(double[] weights, int[] groups, SeededRandom random) {
    int favourite = groups[random.chance(0.6) ? 0 : random.nextInt(groups.length)];
    double[] factors = new double[groups.length];
    double others = 0;
    for (int rank = 0; rank < groups.length; rank++) {
      if (groups[rank] == rank && rank != favourite && random.chance(0.87)) {
        double root = 0.25 + random.nextDouble();
        factors[rank] = root * root;
        others += factors[rank];
      }
    }
    double lead = random.nextDouble();
    factors[favourite] = others == 0 ? 1 : others * (0.15 + 5 * lead * lead * lead + lead);
    for (int rank = 0; rank < groups.length; rank++) {
      weights[rank] *= factors[groups[rank]];
    }
  }
}
