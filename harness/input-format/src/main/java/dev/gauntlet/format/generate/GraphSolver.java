package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Statement.Graph;
import dev.gauntlet.format.validate.GraphValidator;
import java.util.List;

/** Draws or fixes an edge list so that it forms the declared kind of graph. */
final class GraphSolver {
  private static final int MAX_RELABELLED = 1 << 21;
  private static final int RANDOM_TRIES = 8;

  private final Graph graph;
  private final Interval labels;
  private final SeededRandom random;
  private final long vertices;
  private final GraphValidator validator;

  /** Every vertex before this one is connected to vertex 0. */
  private int unconnected = 1;

  /** Every pair before this one has been tried. */
  private long pair;

  GraphSolver(Graph graph, Interval labels, SeededRandom random) {
    this.graph = graph;
    this.labels = labels;
    this.random = random;
    vertices = Math.addExact(labels.width(), 1);
    validator = new GraphValidator(graph, vertices);
  }

  /** The condition that a graph of this kind with this number of edges exists. */
  static Expr possible(Graph graph, Expr edges) {
    Expr vertices = graph.vertices().count();
    Expr others = Operator.MINUS.of(vertices, Expr.Literal.ONE);
    Expr pairs = Operator.TIMES.of(vertices, others);
    Expr max = edges;
    if (graph.acyclic() && !graph.directed()) {
      max = others;
    } else if (graph.simple()) {
      boolean bothWays = graph.directed() && !graph.acyclic();
      max = bothWays ? pairs : Operator.DIVIDE.of(pairs, new Expr.Literal(2));
    } else if (graph.acyclic()) {
      max = Operator.TIMES.of(edges, others);
    }
    return Operator.AND.of(
        Operator.AT_LEAST.of(edges, graph.connected() ? others : Expr.Literal.ZERO),
        Operator.AT_MOST.of(edges, max));
  }

  /** Draws all edges if {@code fresh}. Otherwise replaces only the edges that break a rule. */
  void solve(List<Frame> edges, boolean fresh) {
    List<Field> ends = edges.get(0).block.fields();
    long[][] pairs = new long[edges.size()][];
    boolean startsAsTree = fresh && (graph.connected() || random.chance(0.5));
    int shape = fresh ? random.nextInt(6) : 0;
    for (int i = 0; i < pairs.length; i++) {
      long[] edge;
      if (!fresh) {
        Frame line = edges.get(i);
        edge = ends.stream().limit(2).mapToLong(f -> line.get(f).scalar() - labels.low()).toArray();

      } else if (startsAsTree && i + 1 < vertices) {
        edge = new long[] {parent(i + 1, shape), i + 1};
      } else {
        edge = shape % 2 == 0 ? anyPair() : nearPair();
      }
      pairs[i] = addEdge(edge, pairs.length - i);
    }
    if (fresh) {
      shuffle(pairs);
    }
    for (int i = 0; i < pairs.length; i++) {
      edges.get(i).set(ends.get(0), FieldValue.of(pairs[i][0] + labels.low()));
      edges.get(i).set(ends.get(1), FieldValue.of(pairs[i][1] + labels.low()));
    }
  }

  /** The parent in a path, a star, a binary tree, a long thin tree or a shallow random tree. */
  private long parent(int vertex, int shape) {
    return switch (shape) {
      case 0 -> vertex - 1;
      case 1 -> random.chance(0.8) ? 0 : random.nextInt(vertex);
      case 2 -> (vertex - 1) / 2;
      case 3 -> vertex - 1 - random.nextInt(Math.min(vertex, 3));
      default -> random.nextInt(vertex);
    };
  }

  /** Adds the wanted edge to the graph, or another one if the rules forbid it. */
  private long[] addEdge(long[] wanted, int edgesLeft) {
    if (validator.missingEdges() >= edgesLeft && validator.isConnected(wanted[0], wanted[1])) {
      return addEdge(connectingEdge(), edgesLeft);
    }
    long[] edge = wanted;
    for (int tries = 0; validator.add(edge[0], edge[1]) != GraphValidator.EdgeError.NONE; tries++) {
      if (graph.acyclic() && !graph.directed()) {
        edge = connectingEdge();
      } else if (tries < RANDOM_TRIES) {
        edge = anyPair();
      } else {
        // If edges may repeat, only loops are refused, so the pair 0 1 always works.
        pair = graph.simple() ? pair + 1 : 1;
        if (pair / vertices >= vertices) {
          throw new ArithmeticException("no pair of vertices is left");
        }
        edge = directed(pair / vertices, pair % vertices);
      }
    }
    return edge;
  }

  private long[] connectingEdge() {
    while (validator.isConnected(0, unconnected)) {
      unconnected++;
    }
    return new long[] {random.nextInt(unconnected), unconnected};
  }

  private long[] anyPair() {
    return directed(random.between(0, vertices - 1), random.between(0, vertices - 1));
  }

  private long[] nearPair() {
    long from = random.between(0, vertices - 1);
    return directed(from, new Interval(0, vertices - 1).around(from, 3).draw(random));
  }

  private long[] directed(long from, long to) {
    return graph.acyclic() && from > to ? new long[] {to, from} : new long[] {from, to};
  }

  /** Usually relabels the vertices and shuffles the edges, to hide how the graph was built. */
  private void shuffle(long[][] pairs) {
    if (vertices <= MAX_RELABELLED && random.chance(0.7)) {
      int[] names = random.permutation((int) vertices);
      for (long[] edge : pairs) {
        edge[0] = names[(int) edge[0]];
        edge[1] = names[(int) edge[1]];
      }
    }
    if (random.chance(0.8)) {
      long[][] built = pairs.clone();
      int[] order = random.permutation(pairs.length);
      for (int i = 0; i < pairs.length; i++) {
        long[] edge = built[order[i]];
        pairs[i] = graph.directed() || random.chance(0.5) ? edge : new long[] {edge[1], edge[0]};
      }
    }
  }
}
