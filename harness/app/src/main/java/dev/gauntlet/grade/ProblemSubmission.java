package dev.gauntlet.grade;

import dev.gauntlet.grade.work.AssignedProblem;
import java.util.List;

/**
 * What one participant sent for one problem, without the files themselves.
 *
 * @param sourceHash empty if there is nothing to judge
 * @param ambiguities those of the notes that ask the instructor to decide
 * @param unreadable the host could not read the submission, which is no fault of the student's
 */
record ProblemSubmission(
    Participant participant,
    AssignedProblem task,
    String sourceHash,
    List<String> notes,
    List<String> ambiguities,
    boolean unreadable) {

  boolean judgeable() {
    return !sourceHash.isEmpty() && !unreadable;
  }
}
