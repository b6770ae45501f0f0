package dev.gauntlet.format;

/** The one way in which an input may spell each number. */
final class Numerals {
  private Numerals() {}

  /** What is wrong with the spelling, worded to follow "which"; "" if nothing is. */
  static String flaw(CharSequence text, Cell.Numeric type) {
    int length = text.length();
    int start = text.charAt(0) == '-' ? 1 : 0;
    int point = length;
    boolean zero = true;
    for (int i = start; i < length; i++) {
      char c = text.charAt(i);
      if (c == '.' && point == length && type.places() > 0 && i + 1 < length) {
        point = i;
      } else if (c < '0' || c > '9') {
        return i == 0 && c == '+' ? "has a plus sign" : notOfType(type);
      } else {
        zero &= c == '0';
      }
    }
    if (point == start) {
      return notOfType(type);
    }
    if (text.charAt(start) == '0' && point > start + 1) {
      return "has a leading zero";
    }
    if (zero && start == 1) {
      return "is a zero with a sign";
    }
    int places = Math.max(0, length - point - 1);
    if (places < type.fewestPlaces() || places > type.places()) {
      String from = type.fewestPlaces() == type.places() ? "" : type.fewestPlaces() + " to ";
      return "does not have " + from + type.places() + " decimal places";
    }
    return "";
  }

  /** A well-spelt number times 10^places; throws ArithmeticException if that is no long. */
  static long value(CharSequence text, int places) {
    boolean negative = text.charAt(0) == '-';
    // Counted downwards, because the least long has no positive twin.
    long value = 0;
    int owed = places;
    for (int i = negative ? 1 : 0; i < text.length(); i++) {
      if (text.charAt(i) == '.') {
        owed -= text.length() - i - 1;
      } else {
        value = Math.subtractExact(Math.multiplyExact(value, 10), text.charAt(i) - '0');
      }
    }
    for (; owed > 0; owed--) {
      value = Math.multiplyExact(value, 10);
    }
    return negative ? value : Math.negateExact(value);
  }

  private static String notOfType(Cell.Numeric type) {
    return type.places() == 0 ? "is not an integer" : "is not a decimal";
  }
}
