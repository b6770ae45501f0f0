package dev.gauntlet.grade;

import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.StudentGrades;
import java.util.List;

/**
 * One student's submissions with their grades, in the order of the problems.
 *
 * @param fileName the student's id, made safe and unique as the name of a file
 */
record GradedStudent(Participant participant, String fileName, List<GradedSubmission> submissions) {

  record GradedSubmission(ProblemSubmission submission, Grade grade) {}

  StudentGrades grades() {
    List<Grade> grades = submissions.stream().map(GradedSubmission::grade).toList();
    return new StudentGrades(participant.id(), participant.name(), fileName, grades);
  }
}
