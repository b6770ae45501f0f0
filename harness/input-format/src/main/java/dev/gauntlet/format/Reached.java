package dev.gauntlet.format;

/** Which ends of one field's declaration some input has touched. */
final class Reached {
  boolean low;
  boolean high;
  boolean shortest;
  boolean longest;

  /** By rank in the alphabet or among the words; a string's alternatives follow its alphabet. */
  final boolean[] choices;

  Reached(Field field) {
    choices = new boolean[field.cell().choices() + field.alternatives().size()];
  }

  void include(Reached other) {
    low |= other.low;
    high |= other.high;
    shortest |= other.shortest;
    longest |= other.longest;
    for (int i = 0; i < choices.length; i++) {
      choices[i] |= other.choices[i];
    }
  }
}
