package dev.gauntlet.grade;

import dev.gauntlet.grade.gradebook.Student;
import dev.gauntlet.grade.intake.Submission;
import java.util.List;
import java.util.Optional;

/**
 * Someone who gets a row: they sent something, or are on the roster, or both.
 *
 * @param notes hold for all of their problems, and never name anyone else
 */
record Participant(
    String id,
    String name,
    Optional<Submission> submission,
    Optional<Student> enrolled,
    long daysLate,
    List<String> notes) {}
