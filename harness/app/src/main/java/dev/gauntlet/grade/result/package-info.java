/**
 * The results of grading. The components of these records are the fields of results.json and of the
 * journal, so their names must not change.
 */
package dev.gauntlet.grade.result;
