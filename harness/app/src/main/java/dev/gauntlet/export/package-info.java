/**
 * Writes ICPC packages, from a problem or from plain test files. The target folder appears complete
 * or not at all, and nothing is overwritten.
 */
package dev.gauntlet.export;
