package dev.gauntlet.generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A rectangle of characters that can be changed. {@link Grids} makes the usual shapes. */
public final class Grid {
  private final int rows;
  private final int columns;
  private final char[] cells;

  public Grid(int rows, int columns, char fill) {
    if (rows < 1 || columns < 1 || (long) rows * columns > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("cannot make a grid of " + rows + " x " + columns);
    }
    this.rows = rows;
    this.columns = columns;
    cells = new char[rows * columns];
    Arrays.fill(cells, fill);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  public boolean contains(Cell cell) {
    return contains(cell.row(), cell.column());
  }

  public char get(int row, int column) {
    return cells[index(row, column)];
  }

  public char get(Cell cell) {
    return get(cell.row(), cell.column());
  }

  public void set(int row, int column, char value) {
    cells[index(row, column)] = value;
  }

  public void set(Cell cell, char value) {
    set(cell.row(), cell.column(), value);
  }

  public String row(int row) {
    return new String(cells, index(row, 0), columns);
  }

  /** Returns the cells that hold any of these characters, in reading order. */
  public List<Cell> find(String characters) {
    List<Cell> found = new ArrayList<>();
    for (int i = 0; i < cells.length; i++) {
      if (characters.indexOf(cells[i]) >= 0) {
        found.add(cell(i));
      }
    }
    return found;
  }

  /** Returns a copy whose rows are this grid's columns. */
  public Grid transposed() {
    Grid copy = new Grid(/* rows= */ columns, /* columns= */ rows, ' ');
    for (int i = 0; i < cells.length; i++) {
      copy.set(i % columns, i / columns, cells[i]);
    }
    return copy;
  }

  /** Returns a copy with left and right exchanged. */
  public Grid mirrored() {
    Grid copy = new Grid(rows, columns, ' ');
    for (int i = 0; i < cells.length; i++) {
      copy.set(i / columns, columns - 1 - i % columns, cells[i]);
    }
    return copy;
  }

  /** Returns a copy with a ring of this character around it. */
  public Grid framed(char ring) {
    Grid copy = new Grid(rows + 2, columns + 2, ring);
    for (int row = 0; row < rows; row++) {
      System.arraycopy(cells, index(row, 0), copy.cells, copy.index(row + 1, 1), columns);
    }
    return copy;
  }

  /**
   * Returns a shortest walk over passable characters, including both ends. The list is empty if
   * there is no such walk.
   */
  public List<Cell> route(Cell from, Cell to, String passable) {
    int[] previous = new int[cells.length];
    search(from, passable, previous);
    return walkBack(index(to.row(), to.column()), previous);
  }

  /** Returns a shortest walk over passable characters to one of the farthest cells. */
  public List<Cell> routeToFarthest(Cell from, String passable) {
    int[] previous = new int[cells.length];
    return walkBack(search(from, passable, previous), previous);
  }

  /** Searches breadth first, records each cell's predecessor, and returns the last cell reached. */
  private int search(Cell from, String passable, int[] previous) {
    Arrays.fill(previous, -1);
    int[] queue = new int[cells.length];
    queue[0] = index(from.row(), from.column());
    previous[queue[0]] = queue[0];
    int size = 1;
    for (int head = 0; head < size; head++) {
      Cell here = cell(queue[head]);
      for (int direction = 0; direction < 4; direction++) {
        Cell next = here.step(direction);
        if (contains(next) && passable.indexOf(get(next)) >= 0) {
          int index = index(next.row(), next.column());
          if (previous[index] < 0) {
            previous[index] = queue[head];
            queue[size++] = index;
          }
        }
      }
    }
    return queue[size - 1];
  }

  private List<Cell> walkBack(int end, int[] previous) {
    List<Cell> route = new ArrayList<>();
    if (previous[end] >= 0) {
      route.add(cell(end));
      for (int at = end; previous[at] != at; at = previous[at]) {
        route.add(cell(previous[at]));
      }
      Collections.reverse(route);
    }
    return route;
  }

  private Cell cell(int index) {
    return new Cell(index / columns, index % columns);
  }

  private int index(int row, int column) {
    if (!contains(row, column)) {
      throw new IndexOutOfBoundsException(
          "(" + row + ", " + column + ") is outside a grid of " + rows + " x " + columns);
    }
    return row * columns + column;
  }
}
