/**
 * Reads a DMOJ problem, which init.yml describes. Every key is honoured, known to change no
 * verdict, or refused by name.
 */
package dev.gauntlet.problem.dmoj;
