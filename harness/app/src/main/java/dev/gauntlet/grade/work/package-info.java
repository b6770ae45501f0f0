/**
 * The seam between grading and judging. A {@link dev.gauntlet.grade.work.Job} and its result are
 * plain data, so whatever implements {@link dev.gauntlet.grade.work.Workers} may judge anywhere.
 */
package dev.gauntlet.grade.work;
