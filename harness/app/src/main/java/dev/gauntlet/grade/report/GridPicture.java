package dev.gauntlet.grade.report;

import dev.gauntlet.format.InputGrid;
import java.util.List;

/** A grid laid out for drawing. Colour only repeats what each cell's own character says. */
public record GridPicture(InputGrid grid, boolean binary) {
  public static final int CELL = 28;

  public static GridPicture of(InputGrid grid) {
    boolean binary =
        grid.rows().stream().flatMap(List::stream).allMatch(c -> c.equals("0") || c.equals("1"));
    return new GridPicture(grid, binary);
  }

  public int rows() {
    return grid.rows().size();
  }

  public int columns() {
    return grid.rows().get(0).size();
  }

  public String cell(int row, int column) {
    return grid.rows().get(row).get(column);
  }

  /** The class that styles a cell. A letter shares its hue with its other case: a key, its door. */
  public String look(String cell) {
    if (cell.equals("#") || cell.equals("*") || (binary && cell.equals("1"))) {
      return "wall";
    }
    if (cell.equals(".") || binary) {
      return "floor";
    }
    char first = cell.charAt(0);
    return "hue"
        + Character.toLowerCase(first) % 5
        + (Character.isUpperCase(first) ? " solid" : "");
  }
}
