package dev.gauntlet.format;

import java.util.Arrays;

/**
 * The order in which shrinking descends: fewer bytes, then fewer characters other than the first of
 * their alphabet, then smaller cells earlier on. It has no endless descent.
 */
record Complexity(int bytes, int marks, long[] ranks) {
  static Complexity of(Frame document, int bytes) {
    Longs ranks = new Longs();
    int marks = 0;
    for (Frame frame : document.all()) {
      for (Field field : frame.block.fields()) {
        Value value = frame.get(field);
        if (field.shape() == Field.Shape.STRING) {
          ranks.add(value.columns());
          ranks.add(value.alternative() + 1L);
        }
        boolean symbols = field.cell() instanceof Cell.Symbol;
        for (long cell : value.cells()) {
          long rank = field.cell().rank(cell);
          marks += symbols && rank > 0 ? 1 : 0;
          // Read without a sign, this runs 0, 1, -1, 2, -2 and so on.
          ranks.add(rank > 0 ? 2 * rank - 1 : -2 * Math.max(rank, -Long.MAX_VALUE));
        }
      }
    }
    return new Complexity(bytes, marks, ranks.toArray());
  }

  boolean isBelow(Complexity other) {
    if (bytes != other.bytes) {
      return bytes < other.bytes;
    }
    if (marks != other.marks) {
      return marks < other.marks;
    }
    return Arrays.compareUnsigned(ranks, other.ranks) < 0;
  }
}
