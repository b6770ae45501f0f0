package dev.gauntlet.compare;

import java.util.OptionalDouble;

/**
 * The options of the default checker. With no tolerance, numbers are compared as text.
 *
 * @param ignoreTrailingSpace white space must match, except at the end of a line or of the output;
 *     this takes precedence over {@code spaceChangeSensitive}
 * @param lineBreakIsSpace with {@code ignoreTrailingSpace}, a line break may stand for a space
 * @param sameLines tokens must be divided into the same lines; no other white space counts
 */
public record CompareOptions(
    boolean caseSensitive,
    boolean spaceChangeSensitive,
    boolean ignoreTrailingSpace,
    boolean lineBreakIsSpace,
    boolean sameLines,
    OptionalDouble absoluteTolerance,
    OptionalDouble relativeTolerance) {
  public static final CompareOptions DEFAULT =
      new CompareOptions(false, false, OptionalDouble.empty(), OptionalDouble.empty());

  /** Letter case counts, as on most contest sites, and white space does not. */
  public static final CompareOptions EXACT_TOKENS =
      new CompareOptions(true, false, OptionalDouble.empty(), OptionalDouble.empty());

  /** BOJ's way: case and indentation count, but a list may be in one line or in many. */
  public static final CompareOptions BOJ =
      new CompareOptions(
          true, false, true, true, false, OptionalDouble.empty(), OptionalDouble.empty());

  /** DMOJ's way: case and line breaks count, but not empty lines or the amount of space. */
  public static final CompareOptions SAME_LINES =
      new CompareOptions(
          true, false, false, false, true, OptionalDouble.empty(), OptionalDouble.empty());

  /** Takes the options that tests.yaml has. */
  public CompareOptions(
      boolean caseSensitive,
      boolean spaceChangeSensitive,
      boolean ignoreTrailingSpace,
      OptionalDouble absoluteTolerance,
      OptionalDouble relativeTolerance) {
    this(
        caseSensitive,
        spaceChangeSensitive,
        ignoreTrailingSpace,
        false,
        false,
        absoluteTolerance,
        relativeTolerance);
  }

  /** Takes only the options that the ICPC format has. */
  public CompareOptions(
      boolean caseSensitive,
      boolean spaceChangeSensitive,
      OptionalDouble absoluteTolerance,
      OptionalDouble relativeTolerance) {
    this(caseSensitive, spaceChangeSensitive, false, absoluteTolerance, relativeTolerance);
  }

  /** Returns a copy with this absolute and relative tolerance. */
  public CompareOptions withTolerance(double tolerance) {
    OptionalDouble both = OptionalDouble.of(tolerance);
    return withTolerances(both, both);
  }

  public CompareOptions withTolerances(OptionalDouble absolute, OptionalDouble relative) {
    return new CompareOptions(
        caseSensitive,
        spaceChangeSensitive,
        ignoreTrailingSpace,
        lineBreakIsSpace,
        sameLines,
        absolute,
        relative);
  }

  boolean tolerant() {
    return absoluteTolerance.isPresent() || relativeTolerance.isPresent();
  }

  /** Stored grades are keyed by this text, so a newer option appears in it only when it is set. */
  @Override
  public String toString() {
    return "CompareOptions[caseSensitive="
        + caseSensitive
        + ", spaceChangeSensitive="
        + spaceChangeSensitive
        + (ignoreTrailingSpace ? ", ignoreTrailingSpace=true" : "")
        + (lineBreakIsSpace ? ", lineBreakIsSpace=true" : "")
        + (sameLines ? ", sameLines=true" : "")
        + ", absoluteTolerance="
        + absoluteTolerance
        + ", relativeTolerance="
        + relativeTolerance
        + "]";
  }
}
