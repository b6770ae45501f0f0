package dev.gauntlet.grade.report;

import dev.gauntlet.format.InputGrid;
import java.util.List;

/** A grid of an input, prepared for drawing. Each cell shows its character as well as a colour. */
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

  /** A cell's CSS class. Both cases of a letter get one colour, as for a key and its door. */
  public String cssClass(String cell) {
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
