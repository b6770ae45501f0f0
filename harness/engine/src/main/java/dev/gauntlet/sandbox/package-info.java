/**
 * Runs untrusted programs in boxes and measures them.
 *
 * <p>A {@link dev.gauntlet.sandbox.Box} says what a program may do, and the native launcher
 * enforces it; src/main/c/main.c explains the processes. Measurements come from the kernel and
 * never from the program. If the host may have disturbed a run, this package throws {@link
 * dev.gauntlet.status.JudgeFailureException} instead of returning measurements.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.sandbox;

import org.apiguardian.api.API;
