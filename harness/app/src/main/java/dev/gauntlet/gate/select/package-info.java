/**
 * Decides from the changed paths which solutions to judge and which problems to verify. It uses the
 * base's settings, and runs no solution.
 */
package dev.gauntlet.gate.select;
