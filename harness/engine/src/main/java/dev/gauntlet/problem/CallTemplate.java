package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A generator call with slots to vary: {@code Maze n={2..100} walls={0.0..0.6} exit={open|shut}}.
 */
public final class CallTemplate {
  private static final Pattern SLOT = Pattern.compile("\\{(?!seed})([^{}]*)}");
  private static final Pattern RANGE =
      Pattern.compile("(-?\\d{1,18}(?:\\.\\d+)?)\\.\\.(-?\\d{1,18}(?:\\.\\d+)?)");

  private final String generator;
  private final Place place;
  private final List<Slot> slots = new ArrayList<>();

  /** The text before each slot, and after the last. */
  private final List<String> between = new ArrayList<>();

  /** A part of the call that varies. It turns a position from 0 to 1 into text. */
  public sealed interface Slot {
    String at(double position);

    /** A range of integers on a logarithmic scale, so that the middle of 1..10000 is 100. */
    record Size(long min, long max) implements Slot {
      @Override
      public String at(double position) {
        long above = (long) StrictMath.pow(max - min + 2.0, position) - 1;
        return Long.toString(position >= 1 ? max : Math.min(max, min + above));
      }

      /** Returns the highest position whose value exceeds the minimum by at most this much. */
      public double positionWithin(long above) {
        return Math.min(1, StrictMath.log(above + 2.0) / StrictMath.log(max - min + 2.0));
      }
    }

    record Density(double min, double max) implements Slot {
      @Override
      public String at(double position) {
        double rounded = Math.round((min + (max - min) * position) * 1e4) / 1e4;
        return BigDecimal.valueOf(Math.max(min, Math.min(max, rounded))).toPlainString();
      }
    }

    record Choice(List<String> words) implements Slot {
      @Override
      public String at(double position) {
        return words.get(Math.min(words.size() - 1, (int) (position * words.size())));
      }
    }
  }

  public CallTemplate(GeneratorCall call, Place place) {
    this.generator = call.generator();
    this.place = place;
    String text = String.join(" ", call.arguments());
    Matcher slot = SLOT.matcher(text);
    int from = 0;
    while (slot.find()) {
      between.add(text.substring(from, slot.start()));
      slots.add(parse(slot.group(1)));
      from = slot.end();
    }
    between.add(text.substring(from));
  }

  private Slot parse(String text) {
    Matcher range = RANGE.matcher(text);
    if (range.matches()) {
      BigDecimal min = new BigDecimal(range.group(1));
      BigDecimal max = new BigDecimal(range.group(2));
      if (min.compareTo(max) > 0) {
        throw new BadInputException(
            place, "the range {" + text + "} is empty", "Put the lower end first.");
      }
      return min.scale() == 0 && max.scale() == 0
          ? new Slot.Size(min.longValue(), max.longValue())
          : new Slot.Density(min.doubleValue(), max.doubleValue());
    }
    if (!text.contains("|")) {
      throw new BadInputException(
          place,
          "{" + text + "} is neither a range nor a choice",
          "Write {1..100} for a size, {0.0..0.5} for a density, or {a|b} for a choice.");
    }
    return new Slot.Choice(List.of(text.split("\\|", -1)));
  }

  /** Returns the name of the generator's file. */
  public String generator() {
    return generator;
  }

  public Place place() {
    return place;
  }

  public List<Slot> slots() {
    return List.copyOf(slots);
  }

  /** Returns the call in which each slot has the value at its position. */
  public GeneratorCall at(double[] positions) {
    StringBuilder text = new StringBuilder(between.get(0));
    for (int i = 0; i < slots.size(); i++) {
      text.append(slots.get(i).at(positions[i])).append(between.get(i + 1));
    }
    List<String> words = new ArrayList<>(List.of(text.toString().split(" ")));
    words.removeIf(String::isEmpty);
    return new GeneratorCall(generator, words);
  }
}
