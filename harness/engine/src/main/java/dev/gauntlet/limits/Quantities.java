package dev.gauntlet.limits;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses durations and sizes as users write them. */
public final class Quantities {
  /** Ten years, which still fits in a {@code long} of nanoseconds. */
  private static final double MAX_SECONDS = Duration.ofDays(3650).toSeconds();

  private static final Pattern QUANTITY =
      Pattern.compile("(\\d{1,9}(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)");
  private static final Map<String, Long> MILLISECONDS = Map.of("", 1000L, "s", 1000L, "ms", 1L);
  private static final Map<String, Long> MEGABYTES =
      Map.of("", 1L, "m", 1L, "mb", 1L, "mib", 1L, "g", 1024L, "gb", 1024L, "gib", 1024L);

  private Quantities() {}

  /** Parses the value of a flag, such as "2s" or "500ms". A bare number is in seconds. */
  public static Duration duration(String flag, String text) {
    return Duration.ofMillis(parse(flag, text, MILLISECONDS, "2s or 500ms"));
  }

  /** Parses the value of a flag, such as "512MB" or "1GB". A bare number is in MiB. */
  public static long megabytes(String flag, String text) {
    return parse(flag, text, MEGABYTES, "512MB or 1GB");
  }

  /** Converts a number of seconds that is not negative. It is rounded to a millisecond. */
  public static Duration seconds(double seconds) {
    return Duration.ofMillis(Math.round(Math.min(seconds, MAX_SECONDS) * 1000));
  }

  private static long parse(String flag, String text, Map<String, Long> units, String examples) {
    Matcher quantity = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
    Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
    if (unit == null) {
      throw new BadInputException(
          Place.NOWHERE, flag + " cannot be '" + text + "'", "Write it like " + examples + ".");
    }
    return new BigDecimal(quantity.group(1)).multiply(BigDecimal.valueOf(unit)).longValue();
  }
}
