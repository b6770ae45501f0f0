package dev.gauntlet.compare;

/**
 * Why an output was rejected.
 *
 * @param expected the answer's line around the first difference, or empty
 * @param actual the output's line around it, or empty
 */
public record Difference(String message, String expected, String actual) {}
