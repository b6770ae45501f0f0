/**
 * Reads a package from Polygon, which problem.xml describes. Whatever in it would change a verdict
 * or a score is either honoured or refused by name. Its scripts and binaries are never run.
 */
package dev.gauntlet.problem.polygon;
