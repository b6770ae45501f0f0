package dev.gauntlet.grade.intake;

import dev.gauntlet.grade.files.InputDecoder;
import dev.gauntlet.grade.site.Sender;
import dev.gauntlet.grade.site.Upload;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One student's latest attempt. It holds no file's content, so a class of any size fits. */
public final class Submission {
  private final InputDecoder decoder;
  private final Sender sender;
  private final List<LocalDateTime> attemptTimes;
  private final List<Upload> latest;

  /** All the uploads must have the same sender id. */
  Submission(List<Upload> uploads, InputDecoder decoder) {
    this.decoder = decoder;
    // A file that the instructor added has only an id, so prefer a sender with a name.
    sender =
        uploads.stream()
            .map(Upload::sender)
            .filter(each -> !each.name().isEmpty())
            .findFirst()
            .orElse(uploads.get(0).sender());
    attemptTimes =
        uploads.stream().map(Upload::time).filter(Objects::nonNull).distinct().sorted().toList();
    // An upload without a time may be the latest, so it counts too.
    latest =
        uploads.stream()
            .filter(upload -> upload.time() == null || time().equals(Optional.of(upload.time())))
            .toList();
  }

  Submission sentAt(LocalDateTime time) {
    return new Submission(
        latest.stream()
            .map(u -> new Upload(u.entry(), u.sender(), u.fileName(), time, false, 0))
            .toList(),
        decoder);
  }

  public Sender sender() {
    return sender;
  }

  public String id() {
    return sender.id();
  }

  public boolean markedLate() {
    return latest.stream().anyMatch(Upload::markedLate);
  }

  public Optional<LocalDateTime> time() {
    return attemptTimes.stream().max(LocalDateTime::compareTo);
  }

  public int attempts() {
    return Math.max(1, attemptTimes.size());
  }

  /** Reads the source files. Whatever cannot be read becomes a note, never an exception. */
  public SubmissionContents read(SourceFilter filter) {
    return new SubmissionReader(filter, decoder, id()).read(latest);
  }
}
