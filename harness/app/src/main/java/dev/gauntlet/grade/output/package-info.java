/**
 * The files that grading writes for other programs. Each one is written completely or not at all.
 */
package dev.gauntlet.grade.output;
