package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Field;

/** Which bounds, characters and words of one field have occurred in an input. */
public final class FieldCoverage {
  public boolean low;
  public boolean high;
  public boolean shortest;
  public boolean longest;

  /** Indexed by rank. The alternatives of a string follow the characters of its alphabet. */
  public final boolean[] choices;

  public FieldCoverage(Field field) {
    choices = new boolean[field.type().choices() + field.alternatives().size()];
  }

  public void include(FieldCoverage other) {
    low |= other.low;
    high |= other.high;
    shortest |= other.shortest;
    longest |= other.longest;
    for (int i = 0; i < choices.length; i++) {
      choices[i] |= other.choices[i];
    }
  }
}
