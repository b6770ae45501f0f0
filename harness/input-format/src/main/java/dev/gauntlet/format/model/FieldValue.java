package dev.gauntlet.format.model;

import java.util.stream.LongStream;

/**
 * The cells of one field, row by row. They are never changed, so documents can share them.
 *
 * @param alternative which of a string's "or" words replaces it, or -1
 */
public record FieldValue(int rows, int columns, long[] cells, int alternative) {
  /** A field that is absent, or has not been given a value yet. */
  public static final FieldValue NONE = new FieldValue(0, 0, new long[0], -1);

  /** Shared instances, which save memory in long lists of small numbers. */
  private static final FieldValue[] SMALL =
      LongStream.range(0, 1024).mapToObj(i -> row(new long[] {i})).toArray(FieldValue[]::new);

  public static FieldValue of(long scalar) {
    return scalar >= 0 && scalar < SMALL.length ? SMALL[(int) scalar] : row(new long[] {scalar});
  }

  public static FieldValue row(long[] cells) {
    return new FieldValue(1, cells.length, cells, -1);
  }

  public static FieldValue ofAlternative(int alternative) {
    return new FieldValue(1, 0, NONE.cells, alternative);
  }

  public boolean isNone() {
    return rows == 0 && columns == 0;
  }

  public long scalar() {
    return cells.length == 0 ? 0 : cells[0];
  }

  public FieldValue with(long[] newCells) {
    return new FieldValue(rows, columns, newCells, -1);
  }

  public FieldValue with(int index, long cell) {
    long[] copy = cells.clone();
    copy[index] = cell;
    return with(copy);
  }

  /** A copy of this value with the other one written over its top left corner. */
  public FieldValue overwrittenBy(FieldValue other) {
    long[] result = cells.clone();
    int width = Math.min(other.columns, columns);
    for (int row = 0; row < Math.min(other.rows, rows); row++) {
      System.arraycopy(other.cells, row * other.columns, result, row * columns, width);
    }
    return new FieldValue(rows, columns, result, alternative);
  }

  /** The given rows and columns. The positions may skip some and repeat others. */
  public FieldValue select(int[] rowPositions, int[] columnPositions) {
    long[] result = new long[rowPositions.length * columnPositions.length];
    int at = 0;
    for (int row : rowPositions) {
      for (int column : columnPositions) {
        result[at++] = cells[row * columns + column];
      }
    }
    return new FieldValue(rowPositions.length, columnPositions.length, result, -1);
  }
}
