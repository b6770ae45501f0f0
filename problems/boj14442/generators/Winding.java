import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Grids;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;

/**
 * Long passages between walls that are {@code thickness} cells thick, so that a path must choose
 * where to cut through and often go up or left. {@code holes} is the share of the walls that is
 * missing, and {@link Exit} explains {@code guard}.
 */
public final class Winding {
  public static void main(String[] args) {
    Generator.run(args, Winding::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    int n = parameters.integer("n");
    int m = parameters.integer("m");
    int k = parameters.integer("k");
    String shape = parameters.choice("shape", "maze", "rows", "columns");
    int thickness = parameters.integer("thickness", 1);
    double holes = parameters.decimal("holes", 0);
    int guard = parameters.integer("guard", 0);

    int rows = (n - 1) / (thickness + 1) * 2 + 1;
    int columns = (m - 1) / (thickness + 1) * 2 + 1;
    Grid plan =
        switch (shape) {
          case "rows" -> Grids.corridor(rows, columns, '0', '1');
          case "columns" -> Grids.corridor(columns, rows, '0', '1').transposed();
          default -> Grids.maze(rng, rows, columns, '0', '1');
        };
    Grid map = new Grid(n, m, '0');
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < m; column++) {
        char cell = plan.get(inPlan(row, thickness, rows), inPlan(column, thickness, columns));
        map.set(row, column, rng.chance(holes) ? '0' : cell);
      }
    }
    Exit.guardAndPrint(map, guard, k, out);
  }

  /** The plan's odd lines are stretched to the thickness, and its last line fills what is left. */
  private static int inPlan(int line, int thickness, int lines) {
    return Math.min(lines - 1, line / (thickness + 1) * 2 + Math.min(1, line % (thickness + 1)));
  }
}
