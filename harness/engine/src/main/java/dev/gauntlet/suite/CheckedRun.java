package dev.gauntlet.suite;

import dev.gauntlet.sandbox.Measurements;

/**
 * One run of a solution in a fresh process, and what the checker decided about it.
 *
 * @param output the start of what the solution printed
 * @param blockedWriting whether it ran out of time while an interactor had not read its output
 */
public record CheckedRun(
    Measurements measured, CheckResult check, byte[] output, boolean blockedWriting) {
  public CheckedRun(Measurements measured, CheckResult check, byte[] output) {
    this(measured, check, output, false);
  }
}
