package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;

/** Which bounds, characters and words of one field have occurred in an input. */
public final class FieldCoverage {
  /** Indexed by the position of a range in the type of a number. */
  public final boolean[] low;

  public final boolean[] high;
  public boolean shortest;
  public boolean longest;

  /** Indexed by rank. The alternatives of a string follow the characters of its alphabet. */
  public final boolean[] choices;

  public FieldCoverage(Field field) {
    low = new boolean[field.type() instanceof CellType.Numeric number ? number.ranges().size() : 0];
    high = new boolean[low.length];
    choices = new boolean[field.type().choices() + field.alternatives().size()];
  }

  public void include(FieldCoverage other) {
    shortest |= other.shortest;
    longest |= other.longest;
    include(low, other.low);
    include(high, other.high);
    include(choices, other.choices);
  }

  private static void include(boolean[] own, boolean[] other) {
    for (int i = 0; i < own.length; i++) {
      own[i] |= other[i];
    }
  }
}
