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

  /** Turns a position from 0 to 1 into an argument. */
  public sealed interface Slot {
    String at(double position);

    /** Logarithmic, so that the middle of 1..10000 is 100. */
    record Size(long least, long most) implements Slot {
      @Override
      public String at(double position) {
        long above = (long) StrictMath.pow(most - least + 2.0, position) - 1;
        return Long.toString(position >= 1 ? most : Math.min(most, least + above));
      }

      /** The position up to which values lie no further than this above the least. */
      public double positionWithin(long above) {
        return Math.min(1, StrictMath.log(above + 2.0) / StrictMath.log(most - least + 2.0));
      }
    }

    record Density(double least, double most) implements Slot {
      @Override
      public String at(double position) {
        double rounded = Math.round((least + (most - least) * position) * 1e4) / 1e4;
        return BigDecimal.valueOf(Math.max(least, Math.min(most, rounded))).toPlainString();
      }
    }

    record Choice(List<String> words) implements Slot {
      @Override
      public String at(double position) {
        return words.get(Math.min(words.size() - 1, (int) (position * words.size())));
      }
    }
  }

  public CallTemplate(Call call, Place place) {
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
      BigDecimal least = new BigDecimal(range.group(1));
      BigDecimal most = new BigDecimal(range.group(2));
      if (least.compareTo(most) > 0) {
        throw new BadInputException(
            place, "the range {" + text + "} is empty", "Put the lower end first.");
      }
      return least.scale() == 0 && most.scale() == 0
          ? new Slot.Size(least.longValue(), most.longValue())
          : new Slot.Density(least.doubleValue(), most.doubleValue());
    }
    if (!text.contains("|")) {
      throw new BadInputException(
          place,
          "{" + text + "} is neither a range nor a choice",
          "Write {1..100} for a size, {0.0..0.5} for a density, or {a|b} for a choice.");
    }
    return new Slot.Choice(List.of(text.split("\\|", -1)));
  }

  public Place place() {
    return place;
  }

  public List<Slot> slots() {
    return List.copyOf(slots);
  }

  /** The call with each slot at its position. */
  public Call at(double[] positions) {
    StringBuilder text = new StringBuilder(between.get(0));
    for (int i = 0; i < slots.size(); i++) {
      text.append(slots.get(i).at(positions[i])).append(between.get(i + 1));
    }
    List<String> words = new ArrayList<>(List.of(text.toString().split(" ")));
    words.removeIf(String::isEmpty);
    return new Call(generator, words);
  }
}
