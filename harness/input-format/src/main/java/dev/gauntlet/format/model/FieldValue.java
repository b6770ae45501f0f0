package dev.gauntlet.format.model;

import java.util.stream.LongStream;

/**
 * The cells of one field, layer by layer and row by row. They are never changed, so documents can
 * share them.
 *
 * @param rows the number of rows in each layer
 * @param alternative which of a string's "or" words replaces it, or -1
 */
public record FieldValue(int layers, int rows, int columns, long[] cells, int alternative) {
  /** A field that is absent, or has not been given a value yet. */
  public static final FieldValue NONE = new FieldValue(0, 0, 0, new long[0], -1);

  /** Shared instances, which save memory in long lists of small numbers. */
  private static final FieldValue[] SMALL =
      LongStream.range(0, 1024).mapToObj(i -> row(new long[] {i})).toArray(FieldValue[]::new);

  public static FieldValue of(long scalar) {
    return scalar >= 0 && scalar < SMALL.length ? SMALL[(int) scalar] : row(new long[] {scalar});
  }

  public static FieldValue row(long[] cells) {
    return new FieldValue(1, 1, cells.length, cells, -1);
  }

  public static FieldValue ofAlternative(int alternative) {
    return new FieldValue(1, 1, 0, NONE.cells, alternative);
  }

  public boolean isNone() {
    return rows == 0 && columns == 0;
  }

  public long scalar() {
    return cells.length == 0 ? 0 : cells[0];
  }

  /** The number of rows in all layers together. */
  public int totalRows() {
    return layers * rows;
  }

  /** The index of a cell in {@link #cells}. Throws ArithmeticException if there is no such cell. */
  public int offset(Field field, Position at) {
    long offset = at.offset(layers, rows, columns);
    if (offset < 0) {
      throw field.noSuchCell(at);
    }
    return (int) offset;
  }

  /** The inverse of {@link #offset}. */
  public Position position(int offset) {
    int line = offset / columns;
    return new Position(line / rows + 1L, line % rows + 1L, offset % columns + 1L);
  }

  /** Whether a cell is first or last in one of the dimensions that the field has. */
  public boolean isOnBorder(Field field, int offset) {
    Position at = position(offset);
    return at.column() == 1
        || at.column() == columns
        || (field.shape() == Field.Shape.GRID && (at.row() == 1 || at.row() == rows))
        || (field.layers() != null && (at.layer() == 1 || at.layer() == layers));
  }

  /** The same cells, with the rows divided into layers. */
  public FieldValue inLayers(int layerCount, int rowsEach) {
    return new FieldValue(layerCount, rowsEach, columns, cells, alternative);
  }

  public FieldValue with(long[] newCells) {
    return new FieldValue(layers, rows, columns, newCells, -1);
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
    for (int layer = 0; layer < Math.min(other.layers, layers); layer++) {
      for (int row = 0; row < Math.min(other.rows, rows); row++) {
        int from = (layer * other.rows + row) * other.columns;
        System.arraycopy(other.cells, from, result, (layer * rows + row) * columns, width);
      }
    }
    return new FieldValue(layers, rows, columns, result, alternative);
  }

  /** The given layers, rows and columns. The positions may skip some and repeat others. */
  public FieldValue select(int[] keptLayers, int[] keptRows, int[] keptColumns) {
    long[] result = new long[keptLayers.length * keptRows.length * keptColumns.length];
    int at = 0;
    for (int layer : keptLayers) {
      for (int row : keptRows) {
        for (int column : keptColumns) {
          result[at++] = cells[(layer * rows + row) * columns + column];
        }
      }
    }
    return new FieldValue(keptLayers.length, keptRows.length, keptColumns.length, result, -1);
  }
}
