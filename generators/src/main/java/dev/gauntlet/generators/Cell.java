package dev.gauntlet.generators;

/** A place in a {@link Grid}. Rows and columns count from 0. */
public record Cell(int row, int column) {
  /** Returns the next cell: 0 is right, 1 down, 2 left, 3 up, and larger numbers repeat these. */
  public Cell step(int direction) {
    return switch (direction & 3) {
      case 0 -> new Cell(row, column + 1);
      case 1 -> new Cell(row + 1, column);
      case 2 -> new Cell(row, column - 1);
      default -> new Cell(row - 1, column);
    };
  }
}
