package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.CellType;
import java.math.BigDecimal;

/** Checks and parses numbers in an input, where each number has only one valid spelling. */
final class NumberSyntax {
  private NumberSyntax() {}

  /** Returns what is wrong with the spelling, worded to follow "which", or "" if it is valid. */
  static String error(CharSequence text, CellType.Numeric type) {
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
    if (places < type.minPlaces() || places > type.places()) {
      String from = type.minPlaces() == type.places() ? "" : type.minPlaces() + " to ";
      return "does not have " + from + type.places() + " decimal places";
    }
    return "";
  }

  /** Returns a valid number times 10^places, or throws if that does not fit in a long. */
  static long value(CharSequence text, int places) {
    return places == 0
        ? Long.parseLong(text, 0, text.length(), 10)
        : new BigDecimal(text.toString()).movePointRight(places).longValueExact();
  }

  private static String notOfType(CellType.Numeric type) {
    return type.places() == 0 ? "is not an integer" : "is not a decimal";
  }
}
