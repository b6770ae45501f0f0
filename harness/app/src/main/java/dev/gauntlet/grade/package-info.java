/**
 * Grades a class. No source is kept in memory between steps, and every result goes to the journal
 * as it arrives; grades are then worked out from the journal alone, so a resumed run and an
 * unbroken one write the same files.
 */
package dev.gauntlet.grade;
