package dev.gauntlet.grade.late;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The times in the {@value #FILE_NAME} that Gradescope gives to an autograder.
 *
 * @param due the assignment's deadline
 * @param extension a later deadline of the student, or the latest one among a group's members
 */
public record AutograderMetadata(
    OffsetDateTime submittedAt, Optional<OffsetDateTime> due, Optional<OffsetDateTime> extension) {
  public static final String FILE_NAME = "submission_metadata.json";

  /**
   * Reads the file beside Gradescope's folder {@code submission}. If the given path is inside that
   * folder, a file of the same name beside it was uploaded by the student, so the outermost counts.
   */
  public static Optional<AutograderMetadata> find(Path submission) {
    Path start = submission.toAbsolutePath().normalize();
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
        .filter(path -> path.equals(start) || path.endsWith("submission"))
        .map(path -> path.resolveSibling(FILE_NAME))
        .filter(Files::exists)
        .reduce((inner, outer) -> outer)
        .map(AutograderMetadata::read);
  }

  private static AutograderMetadata read(Path file) {
    try {
      JsonNode root = new ObjectMapper().readTree(file.toFile());
      Optional<OffsetDateTime> due = dueOf(root);
      Optional<OffsetDateTime> extension =
          StreamSupport.stream(root.path("users").spliterator(), false)
              .flatMap(user -> dueOf(user).stream())
              .filter(own -> due.isEmpty() || own.isAfter(due.get()))
              .max(OffsetDateTime.timeLineOrder());
      OffsetDateTime submittedAt =
          time(root.path("created_at")).orElseThrow(() -> unusable(file, "it has no created_at"));
      return new AutograderMetadata(submittedAt, due, extension);
    } catch (JsonProcessingException e) {
      throw unusable(file, "it is not valid JSON");
    } catch (DateTimeParseException e) {
      throw unusable(file, "'" + e.getParsedString() + "' is not a time with an offset");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static Optional<OffsetDateTime> dueOf(JsonNode owner) {
    return time(owner.at("/assignment/due_date"));
  }

  private static Optional<OffsetDateTime> time(JsonNode value) {
    return Optional.ofNullable(value.asText(null)).map(OffsetDateTime::parse);
  }

  private static BadInputException unusable(Path file, String cause) {
    return new BadInputException(
        Place.of(file),
        "cannot tell whether the submission is late: " + cause,
        "Use the file as Gradescope wrote it, or leave out --due and --late-penalty.");
  }
}
