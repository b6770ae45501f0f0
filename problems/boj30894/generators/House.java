import dev.gauntlet.generators.Cell;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Output;
import java.util.ArrayList;
import java.util.List;

/** What the generators share. */
final class House {
  private House() {}

  /** Returns the floor cells in a straight line from a cell, up to the first wall or ghost. */
  static List<Cell> sight(Grid map, Cell from, int direction) {
    List<Cell> cells = new ArrayList<>();
    Cell cell = from.step(direction);
    while (map.contains(cell) && map.get(cell) == '.') {
      cells.add(cell);
      cell = cell.step(direction);
    }
    return cells;
  }

  static char ghost(int direction) {
    return (char) ('0' + direction % 4);
  }

  static void print(Grid map, Cell start, Cell exit, Output out) {
    out.line(map.rows(), map.columns());
    out.line(start.row() + 1, start.column() + 1, exit.row() + 1, exit.column() + 1);
    out.grid(map);
  }
}
