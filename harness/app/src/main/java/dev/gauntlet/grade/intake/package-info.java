/**
 * Turns a course site's download into each student's source files for each problem. Every read has
 * a limit, and a damaged or oversized submission affects only its own student.
 */
package dev.gauntlet.grade.intake;
