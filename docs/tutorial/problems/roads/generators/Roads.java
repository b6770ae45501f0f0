import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Graphs;

public final class Roads {
  public static void main(String[] args) {
    Generator.run(
        args,
        (parameters, rng, out) -> {
          int n = parameters.integer("n");
          int m = (int) Math.min(parameters.integer("m", n), Graphs.maxEdges(n));
          int toll = parameters.integer("toll", 1_000_000_000);
          boolean path = parameters.choice("shape", "random", "path").equals("path");
          var roads = path ? Graphs.tree(rng, n, 1) : Graphs.simple(rng, n, m);
          out.line(n, roads.size());
          out.weightedEdges(Graphs.weighted(rng, Graphs.farApart(n, roads), 1, toll));
        });
  }
}
