/**
 * The default checker. It streams the answer and the output, so its memory use does not depend on
 * their size.
 */
package dev.gauntlet.compare;
