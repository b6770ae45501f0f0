import dev.gauntlet.generators.Cell;
import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Grids;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plans a long walk, then turns walls into ghosts that only just miss it, so the exit can always be
 * reached but seldom without waiting. {@code waits} is the chance of a pause on each cell, {@code
 * retreats} that of a step back, and {@code ghosts} that of a wall being haunted.
 */
public final class NarrowEscape {
  private final Grid map;

  /** By row and column, one bit for each phase in which the walk is there. */
  private final int[][] occupied;

  /** By row and column, one bit for the phase just before the walk first gets there. */
  private final int[][] tooEarly;

  private int time;

  private NarrowEscape(Grid map) {
    this.map = map;
    occupied = new int[map.rows()][map.columns()];
    tooEarly = new int[map.rows()][map.columns()];
  }

  public static void main(String[] args) {
    Generator.run(args, NarrowEscape::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    int n = parameters.integer("n");
    int m = parameters.integer("m");
    String shape = parameters.choice("shape", "maze", "rows", "columns", "spiral", "field");
    double waits = parameters.decimal("waits", 0.5);
    double retreats = parameters.decimal("retreats", 0);
    double ghosts = parameters.decimal("ghosts", 1);

    Grid map =
        switch (shape) {
          case "maze" -> Grids.maze(rng, n, m, '.', '#');
          case "rows" -> Grids.corridor(n, m, '.', '#');
          case "columns" -> Grids.corridor(m, n, '.', '#').transposed();
          case "spiral" -> Grids.spiral(n, m, '.', '#');
          default -> field(rng, n, m);
        };
    // Even the smallest map needs two floor cells.
    map.set(0, 0, '.');
    map.set(0, 1, '.');
    List<Cell> route = new ArrayList<>(map.routeToFarthest(new Cell(0, 0), "."));
    if (rng.chance(0.5)) {
      Collections.reverse(route);
    }
    NarrowEscape escape = new NarrowEscape(map);
    escape.walk(rng, route, waits, retreats);
    for (Cell wall : map.find("#")) {
      if (rng.chance(ghosts)) {
        escape.haunt(rng, wall);
      }
    }
    House.print(map, route.get(0), route.get(route.size() - 1), out);
  }

  /** Scatters walls, but clears the corner so that the walk is seldom shut in there. */
  private static Grid field(Rng rng, int n, int m) {
    Grid map = Grids.random(rng, n, m, ".#", 0.75, 0.25);
    for (Cell wall : map.find("#")) {
      if (wall.row() + wall.column() < Math.min(n, m) / 4) {
        map.set(wall, '.');
      }
    }
    return map;
  }

  private void walk(Rng rng, List<Cell> route, double waits, double retreats) {
    spendSecond(route.get(0));
    for (int i = 1; i < route.size(); i++) {
      Cell cell = route.get(i);
      tooEarly[cell.row()][cell.column()] = 1 << ((time - 1) % 4);
      spendSecond(cell);
      if (rng.chance(retreats)) {
        spendSecond(route.get(i - 1));
        spendSecond(cell);
      }
      if (rng.chance(waits)) {
        spendSecond(cell);
        // The extra second at a bend lets one row of ghosts hold up the lanes on both its sides.
        if (i + 1 < route.size() && isBend(route.get(i - 1), route.get(i + 1))) {
          spendSecond(cell);
        }
      }
    }
  }

  private static boolean isBend(Cell before, Cell after) {
    return before.row() != after.row() && before.column() != after.column();
  }

  private void spendSecond(Cell cell) {
    occupied[cell.row()][cell.column()] |= 1 << (time % 4);
    time++;
  }

  /**
   * Chooses the ghost that most hinders an early walker. The wall stays if all would see the walk.
   */
  private void haunt(Rng rng, Cell wall) {
    int most = -1;
    for (int facing : rng.distinct(4, 0, 3)) {
      int hindrance = hindrance(wall, facing);
      if (hindrance > most) {
        most = hindrance;
        map.set(wall, House.ghost(facing));
      }
    }
  }

  /** Counts the cells seen just before the walk gets there, or returns -1 if the walk is seen. */
  private int hindrance(Cell ghost, int facing) {
    int count = 0;
    for (int phase = 0; phase < 4; phase++) {
      for (Cell cell : House.sight(map, ghost, facing + phase)) {
        if ((occupied[cell.row()][cell.column()] & (1 << phase)) != 0) {
          return -1;
        }
        count += (tooEarly[cell.row()][cell.column()] >> phase) & 1;
      }
    }
    return count;
  }
}
