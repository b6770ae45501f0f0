/**
 * The command line. Each command parses its flags, calls {@link dev.gauntlet.Gauntlet} or a
 * workflow, and prints the result. Commands see the process only through {@link Invocation}, and
 * only {@link Main} exits.
 */
package dev.gauntlet.cli;
