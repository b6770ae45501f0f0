package dev.gauntlet.diagnostic;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** "Did you mean" for a name that is not among the known ones. */
public final class Suggestions {
  private static final int MOST_LISTED = 12;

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
    List<String> some = known.stream().sorted().limit(MOST_LISTED).toList();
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

  private static int distance(String lower, String known) {
    String other = known.toLowerCase(Locale.ROOT);
    int[] row = new int[other.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= lower.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replace = diagonal + (lower.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[other.length()];
  }
}
