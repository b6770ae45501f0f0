package dev.gauntlet.format.model;

/** The coordinates of a cell, counted from 1. A coordinate that the field does not have is 1. */
public record Position(long layer, long row, long column) {
  public static final Position FIRST = new Position(1, 1, 1);

  /** The index of this cell among all cells of a field of this size, or -1 if it is outside. */
  public long offset(long layers, long rows, long columns) {
    if (layer < 1 || layer > layers || row < 1 || row > rows || column < 1 || column > columns) {
      return -1;
    }
    long line = Math.addExact(Math.multiplyExact(layer - 1, rows), row - 1);
    return Math.addExact(Math.multiplyExact(line, columns), column - 1);
  }
}
