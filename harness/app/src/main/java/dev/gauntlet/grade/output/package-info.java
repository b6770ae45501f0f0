/** The files that grading writes for other programs. Each appears whole or not at all. */
package dev.gauntlet.grade.output;
