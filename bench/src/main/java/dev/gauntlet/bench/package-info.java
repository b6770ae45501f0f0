/**
 * The benchmarks that {@code bench/run} starts. They use only the {@code gauntlet} script, and
 * measure both sides of every ratio in the same run.
 */
package dev.gauntlet.bench;
