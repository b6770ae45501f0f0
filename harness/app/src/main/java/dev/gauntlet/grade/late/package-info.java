/**
 * Deadlines and late penalties. A date that could mean two things is refused, and never guessed.
 */
package dev.gauntlet.grade.late;
