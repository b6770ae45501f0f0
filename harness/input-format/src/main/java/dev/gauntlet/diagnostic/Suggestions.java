package dev.gauntlet.diagnostic;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Suggests a known name in place of an unknown one. */
public final class Suggestions {
  private static final int MAX_LISTED = 12;

  private Suggestions() {}

  /** Names the nearest known word, or lists the known ones when none is near. */
  public static String among(String word, Collection<String> known) {
    Optional<String> nearest = nearest(word, known);
    if (nearest.isPresent()) {
      return "Did you mean '" + nearest.get() + "'?";
    }
    if (known.isEmpty()) {
      return "";
    }
    List<String> some = known.stream().sorted().limit(MAX_LISTED).toList();
    return "Choose from: " + String.join(", ", some) + (known.size() > some.size() ? ", ..." : ".");
  }

  public static Optional<String> nearest(String word, Collection<String> known) {
    String lower = word.toLowerCase(Locale.ROOT);
    int allowed = Math.max(word.length() < 3 ? 1 : 2, word.length() / 3);
    return known.stream()
        .sorted()
        .filter(k -> distance(lower, k) <= allowed || (lower.length() > 3 && k.contains(lower)))
        .min(Comparator.comparingInt(k -> distance(lower, k)));
  }

  /** The edit distance between two words. Swapping two adjacent letters counts as one edit. */
  private static int distance(String lower, String known) {
    String other = known.toLowerCase(Locale.ROOT);
    int[][] edits = new int[lower.length() + 1][other.length() + 1];
    for (int i = 0; i <= lower.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (lower.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && lower.charAt(i - 1) == other.charAt(j - 2)
            && lower.charAt(i - 2) == other.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[lower.length()][other.length()];
  }
}
