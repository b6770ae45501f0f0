package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.FileEntry;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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

  /** Describes the first two uploads that have one sender id but different names, if any. */
  static Optional<String> findMergedSenders(List<Upload> uploads, Function<Upload, String> nameOf) {
    Map<String, Upload> firstById = new HashMap<>();
    for (Upload upload : uploads) {
      Upload first = firstById.computeIfAbsent(upload.sender.id(), id -> upload);
      if (!nameOf.apply(first).equals(nameOf.apply(upload))) {
        return Optional.of(
            "%s and %s have different names, but would both be the student %s"
                .formatted(first.entry.name(), upload.entry.name(), upload.sender.id()));
      }
    }
    return Optional.empty();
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
