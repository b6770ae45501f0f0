package dev.gauntlet.generators;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Makes grids of common shapes. In a maze, a corridor or a spiral the top left cell is floor,
 * exactly one path joins any two floor cells, and there is no outer wall: {@link Grid#framed} adds
 * one.
 */
public final class Grids {
  private Grids() {}

  /** Draws each cell from the characters, which have one weight each. */
  public static Grid random(Rng rng, int rows, int columns, String characters, double... weights) {
    if (weights.length != characters.length()) {
      throw new IllegalArgumentException(
          "give one weight for each character of '" + characters + "', not " + weights.length);
    }
    Grid grid = new Grid(rows, columns, ' ');
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        grid.set(row, column, characters.charAt(rng.weighted(weights)));
      }
    }
    return grid;
  }

  /** Makes long winding passages through every cell whose row and column are both even. */
  public static Grid maze(Rng rng, int rows, int columns, char floor, char wall) {
    Grid grid = solid(rows, columns, floor, wall);
    Deque<Cell> trail = new ArrayDeque<>();
    trail.push(new Cell(0, 0));
    int[] options = new int[4];
    while (!trail.isEmpty()) {
      Cell here = trail.element();
      int count = 0;
      for (int direction = 0; direction < 4; direction++) {
        Cell room = here.step(direction).step(direction);
        if (grid.contains(room) && grid.get(room) == wall) {
          options[count++] = direction;
        }
      }
      if (count == 0) {
        trail.pop();
      } else {
        int direction = options[rng.index(count)];
        Cell gap = here.step(direction);
        grid.set(gap, floor);
        grid.set(gap.step(direction), floor);
        trail.push(gap.step(direction));
      }
    }
    return grid;
  }

  /** Makes one passage that runs right along row 0, left along row 2, and so on down. */
  public static Grid corridor(int rows, int columns, char floor, char wall) {
    Grid grid = solid(rows, columns, floor, wall);
    for (int row = 0; row < rows; row++) {
      if (row % 2 == 0) {
        for (int column = 0; column < columns; column++) {
          grid.set(row, column, floor);
        }
      } else {
        grid.set(row, row % 4 == 1 ? columns - 1 : 0, floor);
      }
    }
    return grid;
  }

  /** Makes one passage that winds clockwise from the top left cell to the middle. */
  public static Grid spiral(int rows, int columns, char floor, char wall) {
    Grid grid = solid(rows, columns, floor, wall);
    Cell here = new Cell(0, 0);
    int direction = 0;
    while (true) {
      if (!canDig(grid, here, direction, floor)) {
        direction++;
        if (!canDig(grid, here, direction, floor)) {
          return grid;
        }
      }
      here = here.step(direction);
      grid.set(here, floor);
    }
  }

  /** Whether the next cell exists and touches no floor but the cell that we come from. */
  private static boolean canDig(Grid grid, Cell from, int direction, char floor) {
    Cell next = from.step(direction);
    for (int turn = -1; turn <= 1; turn++) {
      Cell beside = next.step(direction + turn);
      if (grid.contains(beside) && grid.get(beside) == floor) {
        return false;
      }
    }
    return grid.contains(next);
  }

  private static Grid solid(int rows, int columns, char floor, char wall) {
    if (floor == wall) {
      throw new IllegalArgumentException("floor and wall must differ, but both are " + wall);
    }
    Grid grid = new Grid(rows, columns, wall);
    grid.set(0, 0, floor);
    return grid;
  }
}
