/**
 * From a course site's download to each student's source files. Nothing is ever extracted to disk
 * under a name that a student chose, and every read is bounded.
 */
package dev.gauntlet.grade.intake;
