/**
 * Verdicts, scores and results. Everything here is a pure function of measurements and of what the
 * checker decided, and starts no process.
 */
package dev.gauntlet.verdict;
