/** Checks an input as a stream, and keeps only the values that a rule needs. */
package dev.gauntlet.format.validate;
