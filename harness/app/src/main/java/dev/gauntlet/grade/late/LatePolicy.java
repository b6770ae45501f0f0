package dev.gauntlet.grade.late;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * The deadline and the penalty for missing it.
 *
 * @param due the last second that is on time
 * @param zone the time zone of {@code due}
 * @param percent the share of the earned score that is deducted, once or for each started day
 */
public record LatePolicy(@Nullable LocalDateTime due, ZoneId zone, double percent, boolean perDay) {

  private static final Pattern PENALTY = Pattern.compile("(\\d+(?:\\.\\d+)?) ?%(/day)?");

  /** Parses the values of {@code --due} and {@code --late-penalty}. */
  public static LatePolicy parse(@Nullable String due, @Nullable String penalty) {
    Matcher cost = PENALTY.matcher(penalty == null ? "0%" : penalty);
    if (!cost.matches() || Double.parseDouble(cost.group(1)) > 100) {
      throw new BadInputException(
          Place.NOWHERE,
          "--late-penalty cannot be '" + penalty + "'",
          "Write a share of up to 100%, such as 20% or 10%/day.");
    }
    double percent = Double.parseDouble(cost.group(1));
    boolean perDay = cost.group(2) != null;
    if (due == null) {
      return new LatePolicy(null, ZoneId.systemDefault(), percent, perDay);
    }
    ZonedDateTime deadline = DeadlineParser.parse(due, ZoneId.systemDefault());
    return new LatePolicy(deadline.toLocalDateTime(), deadline.getZone(), percent, perDay);
  }

  /** Whether the instructor gave a deadline or a penalty. */
  public boolean isSet() {
    return due != null || percent > 0;
  }

  /**
   * Takes Gradescope's deadline unless {@code --due} gave one. A student's extension applies in
   * both cases.
   */
  public LatePolicy withDeadlineFrom(AutograderMetadata metadata) {
    // A fixed offset keeps the times in order when daylight saving time ends.
    ZoneId newZone = due == null ? metadata.submittedAt().getOffset() : zone;
    LocalDateTime usual =
        due != null ? due : metadata.due().map(t -> inZone(t, newZone)).orElse(null);
    LocalDateTime extended = metadata.extension().map(t -> inZone(t, newZone)).orElse(null);
    return new LatePolicy(ObjectUtils.max(usual, extended), newZone, percent, perDay);
  }

  /** Converts a time to the zone of the deadline. */
  public LocalDateTime localTime(OffsetDateTime time) {
    return inZone(time, zone);
  }

  private static LocalDateTime inZone(OffsetDateTime time, ZoneId zone) {
    return time.atZoneSameInstant(zone).toLocalDateTime();
  }

  /**
   * Counts the started days since the deadline. A late submission without a time counts as one day.
   *
   * @param markedLate whether the course site marked the submission as late
   * @param rosterLate the roster's {@code late} column, which overrides the time and the mark
   */
  public long daysLate(
      Optional<LocalDateTime> time, boolean markedLate, @Nullable Boolean rosterLate) {
    long days = markedLate ? 1 : 0;
    if (due != null && time.isPresent()) {
      long seconds = Duration.between(due, time.get()).toSeconds();
      days = seconds <= 0 ? 0 : (seconds - 1) / Duration.ofDays(1).toSeconds() + 1;
    }
    if (rosterLate == null) {
      return days;
    }
    return rosterLate ? Math.max(1, days) : 0;
  }

  /** Whether the zone is UTC only because the host's is. Servers use UTC wherever the course is. */
  public boolean isInUtcByDefault() {
    return due != null && !(zone instanceof ZoneOffset) && zone.normalized().equals(ZoneOffset.UTC);
  }

  public double percentOff(long daysLate) {
    return Math.min(100, percent * (perDay ? daysLate : Math.min(1, daysLate)));
  }
}
