import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Grids;
import dev.gauntlet.generators.Output;
import dev.gauntlet.generators.Parameters;
import dev.gauntlet.generators.Rng;

/** Scatters walls at the given density. {@link Exit} explains {@code guard}. */
public final class RandomMap {
  public static void main(String[] args) {
    Generator.run(args, RandomMap::generate);
  }

  private static void generate(Parameters parameters, Rng rng, Output out) {
    int n = parameters.integer("n");
    int m = parameters.integer("m");
    int k = parameters.integer("k");
    double walls = parameters.decimal("walls", 0.4);
    int guard = parameters.integer("guard", 0);
    Exit.guardAndPrint(Grids.random(rng, n, m, "01", 1 - walls, walls), guard, k, out);
  }
}
