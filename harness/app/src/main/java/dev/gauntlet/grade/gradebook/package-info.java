/** The instructor's CSV files: rosters to read, and gradebooks to fill in cell by cell. */
package dev.gauntlet.grade.gradebook;
