package dev.gauntlet.grade.intake;

import java.util.List;

/**
 * The source files of a submission, and what was refused or is otherwise worth telling.
 *
 * @param unreadable the disk failed to give a file: the host's fault, not the student's
 */
public record Contents(List<SentFile> files, List<String> notes, boolean unreadable) {
  public Contents {
    files = List.copyOf(files);
    notes = List.copyOf(notes);
  }
}
