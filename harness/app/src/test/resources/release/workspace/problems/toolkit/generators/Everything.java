import dev.gauntlet.generators.*;
import java.util.*;

public final class Everything {
  public static void main(String[] args) {
    Generator.run(args, Everything::generate);
  }

  static void generate(Parameters parameters, Rng rng, Output out) {
    int n = parameters.integer("n");
    double share = parameters.decimal("share", 0.5);
    long limit = parameters.longInteger("limit", 100);
    out.line(parameters.text("word", "w"), parameters.choice("kind", "first", "second"));

    out.line(rng.between(-n, n), rng.between(0, limit), rng.index(n), rng.chance(share));
    out.line(Output.fixed(rng.fraction(), 9), rng.pick("abc"), rng.pick(List.of(1, 2, 3)));
    out.line(rng.weighted(1, 2, 3), rng.distinct(n, 1, 99), rng.distinct(n, 1, limit));
    int[] ints = Sequences.ints(rng, n, -50, 50);
    long[] longs = Sequences.longs(rng, n, -limit, limit);
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5));
    rng.shuffle(ints);
    rng.shuffle(longs);
    rng.shuffle(list);
    out.line(ints, longs, list, Sequences.permutation(rng, n), Sequences.partition(rng, 99, n));

    out.line(Strings.random(rng, n, Strings.DIGITS), Strings.distinct(rng, n, Strings.LOWER_CASE));
    out.line(Strings.palindrome(rng, n, Strings.UPPER_CASE), Strings.periodic(rng, n, 3, "ab"));

    Grid maze = Grids.maze(rng, n, n + 2, '.', '#');
    out.grid(maze.transposed().mirrored().framed('*'));
    out.line(maze.routeToFarthest(new Cell(0, 0), "."), maze.find("#"));
    out.line(maze.route(new Cell(0, 0), new Cell(2, 1).step(0), "."));
    out.grid(Grids.random(rng, n, n, ".#", share, 1 - share));
    out.grid(Grids.corridor(n, n, '.', '#'));
    out.grid(Grids.spiral(n, n, '.', '#'));

    out.edges(Graphs.tree(rng, n));
    out.edges(Graphs.farApart(n, Graphs.tree(rng, n, 2)));
    out.edges(Graphs.star(rng, n));
    out.edges(Graphs.simple(rng, n, (int) Graphs.maxEdges(n) / 2));
    out.edges(Graphs.acyclic(rng, n, n));
    out.weightedEdges(Graphs.weighted(rng, Graphs.connected(rng, n, 2 * n), 1, limit));
  }
}
