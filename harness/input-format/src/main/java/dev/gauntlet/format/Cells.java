package dev.gauntlet.format;

import java.util.Arrays;

/** Reshapes values. */
final class Cells {
  private Cells() {}

  /** Lays a value over the top left of a new one. */
  static Value overlay(Value value, Value blank) {
    long[] cells = blank.cells().clone();
    int width = Math.min(value.columns(), blank.columns());
    for (int row = 0; row < Math.min(value.rows(), blank.rows()); row++) {
      System.arraycopy(value.cells(), row * value.columns(), cells, row * blank.columns(), width);
    }
    return new Value(blank.rows(), blank.columns(), cells, blank.alternative());
  }

  /** The rows and columns at these positions, which may skip some and repeat others. */
  static Value select(Value value, int[] rows, int[] columns) {
    long[] cells = new long[rows.length * columns.length];
    int at = 0;
    for (int row : rows) {
      for (int column : columns) {
        cells[at++] = value.cells()[row * value.columns() + column];
      }
    }
    return new Value(rows.length, columns.length, cells, -1);
  }

  /** Brings the cells within their bounds, and makes them distinct and sorted if they must be. */
  static Value conform(Field field, Value value, Interval bounds) {
    boolean stray = false;
    if (field.cell() instanceof Cell.Numeric) {
      for (long cell : value.cells()) {
        stray |= cell < bounds.low() || cell > bounds.high();
      }
    }
    if (value.cells().length == 0 || !(stray || field.distinct() || field.sorted())) {
      return value;
    }
    long[] cells = new long[value.cells().length];
    Arrays.setAll(cells, i -> bounds.clamp(field.cell().rank(value.cells()[i])));
    if (field.distinct()) {
      separate(cells, bounds);
    }
    Arrays.setAll(cells, i -> field.cell().ofRank(cells[i]));
    if (field.sorted()) {
      Arrays.sort(cells);
    }
    return value.with(cells);
  }

  /** Replaces each repeat by an unused number, working upwards from the simplest. */
  private static void separate(long[] cells, Interval bounds) {
    LongSet used = new LongSet(bounds.low(), bounds.high());
    int[] repeats = new int[cells.length];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      if (!used.add(cells[i])) {
        repeats[count++] = i;
      }
    }
    long next = bounds.clamp(0);
    long restart = bounds.move(bounds.high(), -cells.length);
    // Shuffled, or a permutation with many repeats would come out nearly sorted.
    for (int i : new Dice(cells[0] + count).permutation(count)) {
      while (!used.add(next)) {
        next = next == bounds.high() ? restart : next + 1;
      }
      cells[repeats[i]] = next;
    }
  }
}
