/**
 * Reads a plain folder of input and output files. One rule pairs them, for judging in place and for
 * importing alike, and it looks only at their names.
 */
package dev.gauntlet.problem.pairs;
