package dev.gauntlet.verdict;

/**
 * What two failures must share to count as the same bug, so that shrinking does not wander from one
 * bug to another.
 *
 * @param cause for RTE, the class of the exception or how the program ended; otherwise empty
 */
public record FailureKind(Verdict verdict, String cause) {
  public static FailureKind of(Verdict verdict) {
    return new FailureKind(verdict, "");
  }
}
