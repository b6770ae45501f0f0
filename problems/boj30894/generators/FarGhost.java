import dev.gauntlet.generators.Cell;
import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;
import java.util.List;

/**
 * One ghost on the border looks across the whole map at the exit, in the very second in which the
 * player could first be there.
 */
public final class FarGhost {
  public static void main(String[] args) {
    Generator.run(args, FarGhost::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    Grid map = new Grid(parameters.integer("n"), parameters.integer("m"), '.');
    String looks = parameters.choice("looks", "right", "down", "left", "up");
    int direction = List.of("right", "down", "left", "up").indexOf(looks);

    List<Cell> cells = map.find(".");
    Cell ghost = rng.pick(cells);
    while (map.contains(ghost.step(direction + 2))) {
      ghost = ghost.step(direction + 2);
    }
    List<Cell> sight = House.sight(map, ghost, direction);
    Cell exit = sight.get(sight.size() - 1);
    Cell start = rng.pick(cells);
    while (start.row() == ghost.row() || start.column() == ghost.column()) {
      start = rng.pick(cells);
    }
    int arrival = Math.abs(start.row() - exit.row()) + Math.abs(start.column() - exit.column());
    map.set(ghost, House.ghost(Math.floorMod(direction - arrival, 4)));
    House.print(map, start, exit, out);
  }
}
