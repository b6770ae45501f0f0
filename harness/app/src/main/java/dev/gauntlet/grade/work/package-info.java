/**
 * The boundary between grading and judging. A {@link dev.gauntlet.grade.work.Job} and its result
 * are plain data, so {@link dev.gauntlet.grade.work.Workers} can judge on any machine.
 */
package dev.gauntlet.grade.work;
