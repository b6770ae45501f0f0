/**
 * Reads the roster, matches submissions to its students, and fills in a copy of the gradebook. A
 * submission that could be from two students is given to neither.
 */
package dev.gauntlet.grade.gradebook;
