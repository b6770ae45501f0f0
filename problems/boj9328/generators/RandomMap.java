import dev.gauntlet.generators.Cell;
import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Grids;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;
import dev.gauntlet.generators.Strings;

/**
 * Scatters things at the given densities. {@code letters} is how many kinds of door and key a case
 * has, {@code held} the chance of starting with each, and {@code fence} the chance that a border
 * cell is made a wall. With {@code sizes=mixed}, h and w are only upper bounds.
 */
public final class RandomMap {
  public static void main(String[] args) {
    Generator.run(args, RandomMap::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    int cases = parameters.integer("t", 1);
    int h = parameters.integer("h");
    int w = parameters.integer("w");
    boolean mixed = parameters.choice("sizes", "exact", "mixed").equals("mixed");
    double walls = parameters.decimal("walls", 0.3);
    double doors = parameters.decimal("doors", 0.2);
    double keys = parameters.decimal("keys", 0.1);
    double documents = parameters.decimal("documents", 0.2);
    int letters = parameters.integer("letters", 4);
    double held = parameters.decimal("held", 0.2);
    double fence = parameters.decimal("fence", 0);
    double floor = Math.max(0, 1 - walls - doors - keys - documents);

    out.line(cases);
    String alphabet = "";
    for (int i = 0; i < cases; i++) {
      // Neighbouring cases mostly share their letters, so that state left over from one shows.
      if (i == 0 || rng.chance(0.3)) {
        alphabet = Strings.distinct(rng, letters, Strings.LOWER_CASE);
      }
      int rows = mixed ? rng.between(2, h) : h;
      int columns = mixed ? rng.between(2, w) : w;
      Grid map = Grids.random(rng, rows, columns, ".*$Aa", floor, walls, documents, doors, keys);
      for (Cell cell : map.find("Aa")) {
        char key = rng.pick(alphabet);
        map.set(cell, map.get(cell) == 'a' ? key : Character.toUpperCase(key));
      }
      fence(rng, map, fence);
      out.line(rows, columns);
      out.grid(map);
      out.line(startingKeys(rng, alphabet, held));
    }
  }

  private static void fence(Rng rng, Grid map, double chance) {
    for (int row = 0; row < map.rows(); row++) {
      for (int column = 0; column < map.columns(); column++) {
        boolean inner = map.contains(row - 1, column - 1) && map.contains(row + 1, column + 1);
        if (!inner && rng.chance(chance)) {
          map.set(row, column, '*');
        }
      }
    }
  }

  private static String startingKeys(Rng rng, String alphabet, double chance) {
    StringBuilder keys = new StringBuilder();
    for (char key : alphabet.toCharArray()) {
      if (rng.chance(chance)) {
        keys.append(key);
      }
    }
    return keys.isEmpty() ? "0" : keys.toString();
  }
}
