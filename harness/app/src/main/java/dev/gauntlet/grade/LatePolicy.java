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
 * Who is late, and what it costs.
 *
 * @param due the last second that is on time
 * @param zone the one that {@code due} is meant in
 * @param percent of the earned score, taken once or for each day begun
 */
public record LatePolicy(@Nullable LocalDateTime due, ZoneId zone, double percent, boolean perDay) {
  private static final Pattern DUE =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d)(:\\d\\d)?)? ?(Z|[-+]\\d\\d:\\d\\d)?");
  private static final Pattern PENALTY = Pattern.compile("(\\d+(?:\\.\\d+)?) ?%(/day)?");

  /** From the values of {@code --due} and {@code --late-penalty}. */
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
   * Days begun since the deadline: 0 is on time, and 1 stands for "late" where no time is known.
   *
   * @param ruling the roster's word, which outranks the time and the site's mark
   */
  long daysLate(Optional<LocalDateTime> time, boolean marked, @Nullable Boolean ruling) {
    long days = marked ? 1 : 0;
    if (due != null && time.isPresent()) {
      long seconds = Duration.between(due, time.get()).toSeconds();
      days = seconds <= 0 ? 0 : (seconds - 1) / Duration.ofDays(1).toSeconds() + 1;
    }
    if (ruling == null) {
      return days;
    }
    return ruling ? Math.max(1, days) : 0;
  }

  /** Servers and containers are mostly set to UTC, wherever the course is. */
  boolean isInUtcByDefault() {
    return due != null && !(zone instanceof ZoneOffset) && zone.normalized().equals(ZoneOffset.UTC);
  }

  double percentOff(long daysLate) {
    return Math.min(100, percent * (perDay ? daysLate : Math.min(1, daysLate)));
  }
}
