package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.FileEntry;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One top-level entry of a download, with who sent it and when.
 *
 * @param fileName the name that the student gave it, or empty for a folder that the site made
 * @param number a number that is higher for a later upload, or 0 if the site gives none
 */
public record Upload(
    FileEntry entry,
    Sender sender,
    String fileName,
    @Nullable LocalDateTime time,
    boolean markedLate,
    long number) {

  Upload(FileEntry entry, Sender sender, @Nullable String fileName, @Nullable LocalDateTime time) {
    this(entry, sender, fileName == null ? "" : fileName, time, false, 0);
  }

  /** Returns the time in an entry's name, or null if it does not fit the pattern. */
  static @Nullable LocalDateTime parseTime(String text, String pattern) {
    var format = new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
    try {
      return LocalDateTime.parse(text, format.toFormatter(Locale.US));
    } catch (DateTimeParseException e) {
      return null;
    }
  }
}
