package dev.gauntlet.compare;

import java.util.OptionalDouble;

/**
 * The options of the default checker. With no tolerance, numbers are compared as text. Stored
 * grades depend on the text that {@code toString} returns.
 */
public record CompareOptions(
    boolean caseSensitive,
    boolean spaceChangeSensitive,
    OptionalDouble absoluteTolerance,
    OptionalDouble relativeTolerance) {
  public static final CompareOptions DEFAULT =
      new CompareOptions(false, false, OptionalDouble.empty(), OptionalDouble.empty());

  boolean tolerant() {
    return absoluteTolerance.isPresent() || relativeTolerance.isPresent();
  }
}
