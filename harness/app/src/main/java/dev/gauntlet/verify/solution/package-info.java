/**
 * A problem's labelled solutions: where they are, and whether a result matches a label. Nothing
 * here starts a process.
 */
package dev.gauntlet.verify.solution;
