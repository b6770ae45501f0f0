/**
 * Finds a problem's folder and chooses the reader for it. This is the only package that knows all
 * the layouts.
 */
package dev.gauntlet.problem.load;
