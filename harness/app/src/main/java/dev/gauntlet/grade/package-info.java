/**
 * Grades a class. {@link dev.gauntlet.grade.GradingRun} runs the stages in order: read the
 * submissions, judge them, calculate the grades, write the output, and find counterexamples.
 *
 * <p>Every result is written to the journal as it arrives, and grades are calculated only from
 * those results. So a resumed run writes the same files as an uninterrupted one.
 */
package dev.gauntlet.grade;
