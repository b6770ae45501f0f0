package dev.gauntlet.format.shrink;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.LongStream;

/**
 * How complex an input is. Shrinking prefers fewer bytes, then fewer characters other than the
 * first of their alphabet, then smaller early cells. This order guarantees that shrinking ends.
 */
record Complexity(int bytes, int unusualCharacters, long[] ranks) {
  private static final Comparator<Complexity> ORDER =
      Comparator.comparingInt(Complexity::bytes)
          .thenComparingInt(Complexity::unusualCharacters)
          .thenComparing(Complexity::ranks, Arrays::compareUnsigned);

  static Complexity of(Frame document, int bytes) {
    LongStream.Builder ranks = LongStream.builder();
    int unusualCharacters = 0;
    for (Frame frame : document.all()) {
      for (Field field : frame.block.fields()) {
        FieldValue value = frame.get(field);
        if (field.shape() == Field.Shape.STRING) {
          ranks.add(value.columns());
          ranks.add(value.alternative() + 1L);
        }
        boolean symbols = field.type() instanceof CellType.Alphabet;
        for (long cell : value.cells()) {
          long rank = field.type().rank(cell);
          unusualCharacters += symbols && rank > 0 ? 1 : 0;
          // Compared as unsigned numbers, this orders the ranks 0, 1, -1, 2, -2 and so on.
          ranks.add(rank > 0 ? 2 * rank - 1 : -2 * Math.max(rank, -Long.MAX_VALUE));
        }
      }
    }
    return new Complexity(bytes, unusualCharacters, ranks.build().toArray());
  }

  boolean isBelow(Complexity other) {
    return ORDER.compare(this, other) < 0;
  }
}
