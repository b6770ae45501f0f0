package dev.gauntlet.generators;

/** Makes random strings. A character that the alphabet lists twice is twice as likely. */
public final class Strings {
  public static final String LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";
  public static final String UPPER_CASE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  public static final String DIGITS = "0123456789";

  private Strings() {}

  public static String random(Rng rng, int length, String alphabet) {
    char[] text = new char[length];
    for (int i = 0; i < length; i++) {
      text[i] = rng.pick(alphabet);
    }
    return new String(text);
  }

  /** Uses each position of the alphabet at most once. */
  public static String distinct(Rng rng, int length, String alphabet) {
    StringBuilder text = new StringBuilder();
    for (int index : rng.distinct(length, 0, alphabet.length() - 1)) {
      text.append(alphabet.charAt(index));
    }
    return text.toString();
  }

  public static String palindrome(Rng rng, int length, String alphabet) {
    char[] text = new char[length];
    for (int left = 0, right = length - 1; left <= right; left++, right--) {
      text[left] = rng.pick(alphabet);
      text[right] = text[left];
    }
    return new String(text);
  }

  /** Repeats one random block of {@code period} characters. */
  public static String periodic(Rng rng, int length, int period, String alphabet) {
    if (period < 1) {
      throw new IllegalArgumentException("the period must be at least 1, not " + period);
    }
    return random(rng, period, alphabet).repeat(length / period + 1).substring(0, length);
  }
}
