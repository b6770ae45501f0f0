package dev.gauntlet.generators;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * The {@code name=value} words of a generator call. A bare number is the seed.
 *
 * <p>A parameter that is given but never read counts as misspelt, so read them all up front.
 */
public final class Parameters {
  private final Map<String, String> given = new LinkedHashMap<>();
  private final Set<String> read = new LinkedHashSet<>();

  Parameters(String[] args) {
    for (String word : args) {
      int equals = word.indexOf('=');
      if (equals == 0 || (equals < 0 && !isWholeNumber(word))) {
        throw new IllegalArgumentException(
            "cannot read the argument '" + word + "': write name=value, or a number as the seed");
      }
      String name = equals < 0 ? "seed" : word.substring(0, equals);
      if (given.put(name, word.substring(equals + 1)) != null) {
        throw new IllegalArgumentException(
            "the parameter '" + name + "' is given twice: remove one");
      }
    }
  }

  public int integer(String name) {
    long value = longInteger(name);
    if (value != (int) value) {
      throw malformed(name, "a whole number that fits in 32 bits");
    }
    return (int) value;
  }

  public int integer(String name, int fallback) {
    return has(name) ? integer(name) : fallback;
  }

  public long longInteger(String name) {
    try {
      return Long.parseLong(text(name));
    } catch (NumberFormatException e) {
      throw malformed(name, "a whole number that fits in 64 bits");
    }
  }

  public long longInteger(String name, long fallback) {
    return has(name) ? longInteger(name) : fallback;
  }

  public double decimal(String name) {
    String text = text(name);
    try {
      // Unlike parseDouble, BigDecimal refuses NaN, 1d and 0x1p3.
      BigDecimal value = new BigDecimal(text);
      if (Double.isFinite(value.doubleValue())) {
        return value.doubleValue();
      }
    } catch (NumberFormatException e) {
      throw malformed(name, "a number such as 0.25");
    }
    throw malformed(name, "a number that fits in a double");
  }

  public double decimal(String name, double fallback) {
    return has(name) ? decimal(name) : fallback;
  }

  public String text(String name) {
    read.add(name);
    String value = given.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "the parameter '" + name + "' is missing: add " + name + "=...; given: " + given);
    }
    return value;
  }

  public String text(String name, String fallback) {
    return has(name) ? text(name) : fallback;
  }

  /** Reads one of a fixed set of words, the first of which is the default. */
  public String choice(String name, String fallback, String... others) {
    String value = text(name, fallback);
    boolean known = value.equals(fallback);
    for (String other : others) {
      known |= value.equals(other);
    }
    if (!known) {
      throw malformed(name, "one of " + fallback + ", " + String.join(", ", others));
    }
    return value;
  }

  void requireAllRead() {
    for (String name : given.keySet()) {
      if (!read.contains(name)) {
        throw new IllegalArgumentException(
            "unknown parameter '" + name + "': this generator reads " + String.join(", ", read));
      }
    }
  }

  private boolean has(String name) {
    read.add(name);
    return given.containsKey(name);
  }

  private IllegalArgumentException malformed(String name, String expected) {
    return new IllegalArgumentException(
        "the parameter " + name + "=" + given.get(name) + " must be " + expected);
  }

  private static boolean isWholeNumber(String word) {
    int first = word.startsWith("-") ? 1 : 0;
    for (int i = first; i < word.length(); i++) {
      if (word.charAt(i) < '0' || word.charAt(i) > '9') {
        return false;
      }
    }
    return word.length() > first;
  }
}
