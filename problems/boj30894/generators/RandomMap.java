import dev.gauntlet.generators.Cell;
import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Grids;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;
import java.util.List;

/**
 * Scatters walls and ghosts at the given densities. The start and the exit lie anywhere, or in
 * opposite corners: {@code ends=down} starts at the top left and {@code ends=up} at the bottom
 * right. {@code exit=sealed} walls the exit in, so that a search must try everything.
 */
public final class RandomMap {
  public static void main(String[] args) {
    Generator.run(args, RandomMap::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    int n = parameters.integer("n");
    int m = parameters.integer("m");
    double walls = parameters.decimal("walls", 0.1);
    double ghosts = parameters.decimal("ghosts", 0.1);
    String ends = parameters.choice("ends", "anywhere", "down", "up");
    boolean sealed = parameters.choice("exit", "open", "sealed").equals("sealed");

    Grid map = Grids.random(rng, n, m, ".#G", Math.max(0, 1 - walls - ghosts), walls, ghosts);
    for (Cell cell : map.find("G")) {
      map.set(cell, House.ghost(rng.index(4)));
    }
    int[] places =
        switch (ends) {
          case "down" -> new int[] {0, n * m - 1};
          case "up" -> new int[] {n * m - 1, 0};
          default -> rng.distinct(2, 0, n * m - 1);
        };
    Cell start = new Cell(places[0] / m, places[0] % m);
    Cell exit = new Cell(places[1] / m, places[1] % m);
    for (int direction = 0; direction < 4; direction++) {
      if (sealed && map.contains(exit.step(direction))) {
        map.set(exit.step(direction), '#');
      }
    }
    map.set(start, '.');
    map.set(exit, '.');
    turnGhostsAway(rng, map, start);
    House.print(map, start, exit, out);
  }

  private static void turnGhostsAway(Rng rng, Grid map, Cell start) {
    for (int direction = 0; direction < 4; direction++) {
      List<Cell> line = House.sight(map, start, direction);
      Cell end = (line.isEmpty() ? start : line.get(line.size() - 1)).step(direction);
      if (map.contains(end) && map.get(end) == House.ghost(direction + 2)) {
        map.set(end, House.ghost(direction + 2 + rng.between(1, 3)));
      }
    }
  }
}
