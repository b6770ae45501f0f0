package dev.gauntlet.grade;

import dev.gauntlet.grade.work.Task;
import java.util.List;

/**
 * What one entrant sent for one problem, without the files themselves.
 *
 * @param sourceHash empty if there is nothing to judge
 * @param unreadable the host could not read the submission, which is no fault of the student's
 */
record Entry(
    Entrant entrant, Task task, String sourceHash, List<String> notes, boolean unreadable) {

  boolean judgeable() {
    return !sourceHash.isEmpty() && !unreadable;
  }
}
