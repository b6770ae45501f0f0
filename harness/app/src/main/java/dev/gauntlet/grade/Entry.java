package dev.gauntlet.grade;

import dev.gauntlet.grade.work.Task;
import java.util.List;

/**
 * What one entrant sent for one problem, without the files themselves.
 *
 * @param sourceHash empty if there is nothing to judge
 * @param ambiguities those of the notes that ask the instructor to decide
 * @param unreadable the host could not read the submission, which is no fault of the student's
 */
record Entry(
    Entrant entrant,
    Task task,
    String sourceHash,
    List<String> notes,
    List<String> ambiguities,
    boolean unreadable) {

  boolean judgeable() {
    return !sourceHash.isEmpty() && !unreadable;
  }
}
