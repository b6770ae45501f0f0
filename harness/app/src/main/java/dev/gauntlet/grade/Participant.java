package dev.gauntlet.grade;

import dev.gauntlet.grade.gradebook.Student;
import dev.gauntlet.grade.intake.Submission;
import java.util.List;
import java.util.Optional;

/**
 * A student who gets a grade, because they are in the download, on the roster, or both.
 *
 * @param notes remarks for all of this student's grades; they never name another student
 */
record Participant(
    String id,
    String name,
    Optional<Submission> submission,
    Optional<Student> enrolled,
    long daysLate,
    List<String> notes) {}
