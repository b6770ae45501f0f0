package dev.gauntlet.grade;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The deadline and the penalty for missing it.
 *
 * @param due the last second that is on time
 * @param zone the time zone of {@code due}
 * @param percent the share of the earned score that is deducted, once or for each started day
 */
public record LatePolicy(@Nullable LocalDateTime due, ZoneId zone, double percent, boolean perDay) {
  private static final Pattern DUE =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d)(:\\d\\d)?)? ?(Z|[-+]\\d\\d:\\d\\d)?");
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
    Matcher when = DUE.matcher(due);
    try {
      if (!when.matches()) {
        throw new DateTimeException(due);
      }
      String clock = Optional.ofNullable(when.group(2)).orElse("23:59");
      String second = Optional.ofNullable(when.group(3)).orElse(":59");
      ZoneId zone = when.group(4) == null ? ZoneId.systemDefault() : ZoneOffset.of(when.group(4));
      return new LatePolicy(
          LocalDateTime.parse(when.group(1) + "T" + clock + second), zone, percent, perDay);
    } catch (DateTimeException e) {
      throw new BadInputException(
          Place.NOWHERE,
          "--due cannot be '" + due + "'",
          "Write 2026-03-01, 2026-03-01T23:59 or 2026-03-01T23:59-08:00.");
    }
  }

  /**
   * Counts the started days since the deadline. A late submission without a time counts as one day.
   *
   * @param markedLate whether the course site marked the submission as late
   * @param rosterLate the roster's {@code late} column, which overrides the time and the mark
   */
  long daysLate(Optional<LocalDateTime> time, boolean markedLate, @Nullable Boolean rosterLate) {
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
  boolean isInUtcByDefault() {
    return due != null && !(zone instanceof ZoneOffset) && zone.normalized().equals(ZoneOffset.UTC);
  }

  double percentOff(long daysLate) {
    return Math.min(100, percent * (perDay ? daysLate : Math.min(1, daysLate)));
  }
}
