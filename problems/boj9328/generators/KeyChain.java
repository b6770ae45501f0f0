import dev.gauntlet.generators.Cell;
import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Grids;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;
import dev.gauntlet.generators.Strings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A building with one entrance, cut into zones that open one after another: each zone holds the key
 * to all the doors around it. {@code lost} is the chance that a zone's key is missing, and {@code
 * copies} the chance that a floor cell holds a spare one.
 */
public final class KeyChain {
  private static final char UNCLAIMED = '?';

  public static void main(String[] args) {
    Generator.run(args, KeyChain::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    int cases = parameters.integer("t", 1);
    int h = Math.max(3, parameters.integer("h"));
    int w = Math.max(3, parameters.integer("w"));
    String shape = parameters.choice("shape", "maze", "corridor", "spiral", "hall");
    int letters = parameters.integer("letters", 26);
    double lost = parameters.decimal("lost", 0);
    double copies = parameters.decimal("copies", 0);

    out.line(cases);
    for (int i = 0; i < cases; i++) {
      Grid map = inside(rng, shape, h - 2, w - 2).framed('*');
      List<Cell> frontier = new ArrayList<>(List.of(entrance(rng, map)));
      int zoneSize = Math.max(1, map.find("?").size() / (2 * letters + 1));
      for (char key : Strings.distinct(rng, letters, Strings.LOWER_CASE).toCharArray()) {
        List<Cell> zone = claim(rng, map, frontier, zoneSize);
        if (!zone.isEmpty() && !rng.chance(lost)) {
          for (Cell cell : zone) {
            if (rng.chance(copies)) {
              map.set(cell, key);
            }
          }
          map.set(zone.get(zone.size() - 1), key);
        }
        frontier = lock(map, frontier, Character.toUpperCase(key));
      }
      for (Cell cell : map.find(".?")) {
        map.set(cell, rng.pick("..$"));
      }
      out.line(h, w);
      out.grid(map);
      out.line(0);
    }
  }

  private static Grid inside(Rng rng, String shape, int rows, int columns) {
    return switch (shape) {
      case "maze" -> Grids.maze(rng, rows, columns, UNCLAIMED, '*');
      case "corridor" -> Grids.corridor(rows, columns, UNCLAIMED, '*');
      case "spiral" -> Grids.spiral(rows, columns, UNCLAIMED, '*');
      default -> new Grid(rows, columns, UNCLAIMED);
    };
  }

  /** Opens the outer wall on any side, and returns the cell just inside. */
  private static Cell entrance(Rng rng, Grid map) {
    List<Cell> floor = map.find("?");
    while (true) {
      Cell cell = rng.pick(floor);
      int direction = rng.index(4);
      if (!map.contains(cell.step(direction).step(direction))) {
        map.set(cell.step(direction), '.');
        return cell;
      }
    }
  }

  /** Grows a zone from the frontier, which is left holding the cells around it. */
  private static List<Cell> claim(Rng rng, Grid map, List<Cell> frontier, int size) {
    List<Cell> zone = new ArrayList<>();
    while (zone.size() < size && !frontier.isEmpty()) {
      Collections.swap(frontier, rng.index(frontier.size()), frontier.size() - 1);
      Cell cell = frontier.remove(frontier.size() - 1);
      if (map.get(cell) == UNCLAIMED) {
        map.set(cell, '.');
        zone.add(cell);
        addNeighbours(cell, frontier);
      }
    }
    return zone;
  }

  /** Turns the frontier into doors, and returns the cells behind them. */
  private static List<Cell> lock(Grid map, List<Cell> frontier, char door) {
    List<Cell> behind = new ArrayList<>();
    for (Cell cell : frontier) {
      if (map.get(cell) == UNCLAIMED) {
        map.set(cell, door);
        addNeighbours(cell, behind);
      }
    }
    return behind;
  }

  private static void addNeighbours(Cell cell, List<Cell> cells) {
    for (int direction = 0; direction < 4; direction++) {
      cells.add(cell.step(direction));
    }
  }
}
