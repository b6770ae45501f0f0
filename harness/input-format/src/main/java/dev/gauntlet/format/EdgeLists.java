package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Graph;
import java.util.List;

/** Draws and mends edge lists so that they form the declared kind of graph. */
final class EdgeLists {
  private static final int MAX_RELABELLED = 1 << 21;
  private static final int RANDOM_TRIES = 8;

  private final Graph graph;
  private final Interval labels;
  private final Dice dice;
  private final long vertices;
  private final GraphCheck check;

  /** Every vertex before this one is joined to the first. */
  private int apart = 1;

  /** Every pair before this one has been tried. */
  private long pair;

  EdgeLists(Graph graph, Interval labels, Dice dice) {
    this.graph = graph;
    this.labels = labels;
    this.dice = dice;
    vertices = Math.addExact(labels.width(), 1);
    check = new GraphCheck(graph, vertices);
  }

  /** The condition under which such a graph with so many edges exists. */
  static Expr possible(Graph graph, Expr edges) {
    Expr vertices = graph.vertices().count();
    Expr others = new Expr.Binary(Operator.MINUS, vertices, Expr.Literal.ONE);
    Expr pairs = new Expr.Binary(Operator.TIMES, vertices, others);
    Expr most = edges;
    if (graph.acyclic() && !graph.directed()) {
      most = others;
    } else if (graph.simple()) {
      boolean bothWays = graph.directed() && !graph.acyclic();
      most = bothWays ? pairs : new Expr.Binary(Operator.DIVIDE, pairs, new Expr.Literal(2));
    } else if (graph.acyclic()) {
      most = new Expr.Binary(Operator.TIMES, edges, others);
    }
    return new Expr.Binary(
        Operator.AND,
        new Expr.Binary(Operator.AT_LEAST, edges, graph.connected() ? others : Expr.Literal.ZERO),
        new Expr.Binary(Operator.AT_MOST, edges, most));
  }

  /** Draws all the ends anew, or replaces only the edges that break a rule. */
  void fit(List<Frame> edges, boolean fresh) {
    List<Field> ends = edges.get(0).block.fields();
    long[][] pairs = new long[edges.size()][];
    boolean grown = fresh && (graph.connected() || dice.chance(0.5));
    int shape = fresh ? dice.below(6) : 0;
    for (int i = 0; i < pairs.length; i++) {
      long[] edge;
      if (!fresh) {
        Frame line = edges.get(i);
        edge = new long[] {line.get(ends.get(0)).scalar(), line.get(ends.get(1)).scalar()};
        edge[0] -= labels.low();
        edge[1] -= labels.low();
      } else if (grown && i + 1 < vertices) {
        edge = new long[] {parent(i + 1, shape), i + 1};
      } else {
        edge = shape % 2 == 0 ? anyPair() : nearPair();
      }
      pairs[i] = admit(edge, pairs.length - i);
    }
    if (fresh) {
      disguise(pairs);
    }
    for (int i = 0; i < pairs.length; i++) {
      edges.get(i).set(ends.get(0), Value.of(pairs[i][0] + labels.low()));
      edges.get(i).set(ends.get(1), Value.of(pairs[i][1] + labels.low()));
    }
  }

  /** A path, a star, a binary tree, a long thin tree or a shallow random one. */
  private long parent(int vertex, int shape) {
    return switch (shape) {
      case 0 -> vertex - 1;
      case 1 -> dice.chance(0.8) ? 0 : dice.below(vertex);
      case 2 -> (vertex - 1) / 2;
      case 3 -> vertex - 1 - dice.below(Math.min(vertex, 3));
      default -> dice.below(vertex);
    };
  }

  private long[] admit(long[] wanted, int edgesLeft) {
    if (check.lacking() >= edgesLeft && check.joined(wanted[0], wanted[1])) {
      return admit(bridge(), edgesLeft);
    }
    long[] edge = wanted;
    for (int tries = 0; check.add(edge[0], edge[1]) != GraphCheck.Flaw.NONE; tries++) {
      if (graph.acyclic() && !graph.directed()) {
        edge = bridge();
      } else if (tries < RANDOM_TRIES) {
        edge = anyPair();
      } else {
        // Without the rule against repeats, only loops are refused and any other pair will do.
        pair = graph.simple() ? pair + 1 : 1;
        if (pair / vertices >= vertices) {
          throw new ArithmeticException("no pair of vertices is left");
        }
        edge = directed(pair / vertices, pair % vertices);
      }
    }
    return edge;
  }

  private long[] bridge() {
    while (check.joined(0, apart)) {
      apart++;
    }
    return new long[] {dice.below(apart), apart};
  }

  private long[] anyPair() {
    return directed(dice.between(0, vertices - 1), dice.between(0, vertices - 1));
  }

  private long[] nearPair() {
    long from = dice.between(0, vertices - 1);
    return directed(from, new Interval(0, vertices - 1).around(from, 3).draw(dice));
  }

  private long[] directed(long from, long to) {
    return graph.acyclic() && from > to ? new long[] {to, from} : new long[] {from, to};
  }

  /** Hides the order in which the graph was built, most of the time. */
  private void disguise(long[][] pairs) {
    if (vertices <= MAX_RELABELLED && dice.chance(0.7)) {
      int[] names = dice.permutation((int) vertices);
      for (long[] edge : pairs) {
        edge[0] = names[(int) edge[0]];
        edge[1] = names[(int) edge[1]];
      }
    }
    if (dice.chance(0.8)) {
      long[][] built = pairs.clone();
      int[] order = dice.permutation(pairs.length);
      for (int i = 0; i < pairs.length; i++) {
        long[] edge = built[order[i]];
        pairs[i] = graph.directed() || dice.chance(0.5) ? edge : new long[] {edge[1], edge[0]};
      }
    }
  }
}
