package dev.gauntlet.format;

import java.util.Arrays;

/**
 * The cells of one field, row by row. They are never changed, so documents share them.
 *
 * @param alternative which of a string's "or" words stands in its place, or -1
 */
record Value(int rows, int columns, long[] cells, int alternative) {
  /** A field that is absent, or has not been given a value yet. */
  static final Value NONE = new Value(0, 0, new long[0], -1);

  /** Long lists of lines are mostly small numbers. */
  private static final Value[] SMALL = new Value[1024];

  static {
    Arrays.setAll(SMALL, i -> row(new long[] {i}));
  }

  static Value of(long scalar) {
    return scalar >= 0 && scalar < SMALL.length ? SMALL[(int) scalar] : row(new long[] {scalar});
  }

  static Value row(long[] cells) {
    return new Value(1, cells.length, cells, -1);
  }

  static Value standIn(int alternative) {
    return new Value(1, 0, NONE.cells, alternative);
  }

  boolean isNone() {
    return rows == 0 && columns == 0;
  }

  long scalar() {
    return cells.length == 0 ? 0 : cells[0];
  }

  Value with(long[] newCells) {
    return new Value(rows, columns, newCells, -1);
  }

  Value with(int index, long cell) {
    long[] copy = cells.clone();
    copy[index] = cell;
    return with(copy);
  }
}
