package dev.gauntlet.suite;

import dev.gauntlet.sandbox.Measurements;

/**
 * One run of a solution in a fresh process, and what the checker decided about it.
 *
 * @param output the start of what the solution printed
 */
public record CheckedRun(Measurements measured, CheckResult check, byte[] output) {}
