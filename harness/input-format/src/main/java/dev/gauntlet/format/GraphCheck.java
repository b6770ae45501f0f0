package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Graph;
import java.util.Arrays;
import java.util.Optional;

/** Follows an edge list, keeping only what the rules of its graph need. Vertices count from 0. */
final class GraphCheck {
  /** What is wrong with an edge. */
  enum Flaw {
    NONE,
    LOOP,
    REPEAT,
    CYCLE
  }

  private static final int MAX_VERTICES = 50_000_000;

  private final Graph graph;
  private final long vertices;
  private final LongSet pairs;
  private final Longs arcs = new Longs();
  private final int[] parents;
  private long components;

  GraphCheck(Graph graph, long vertices) {
    this.graph = graph;
    this.vertices = vertices;
    boolean joins = graph.connected() || graph.acyclic();
    if (joins && vertices > MAX_VERTICES) {
      throw new ArithmeticException("a graph of " + vertices + " vertices is too large to check");
    }
    pairs = new LongSet(0, graph.simple() ? Math.multiplyExact(vertices, vertices) : 0);
    parents = new int[joins ? (int) Math.max(0, vertices) : 0];
    Arrays.setAll(parents, i -> i);
    components = vertices;
  }

  /** Takes the edge in, unless it is flawed. */
  Flaw add(long from, long to) {
    if (from == to && (graph.simple() || graph.acyclic())) {
      return Flaw.LOOP;
    }
    if (graph.acyclic() && !graph.directed() && joined(from, to)) {
      return Flaw.CYCLE;
    }
    boolean asGiven = graph.directed() || from < to;
    if (graph.simple() && !pairs.add(asGiven ? from * vertices + to : to * vertices + from)) {
      return Flaw.REPEAT;
    }
    if (parents.length > 0 && !joined(from, to)) {
      parents[root((int) from)] = root((int) to);
      components--;
    }
    if (graph.acyclic() && graph.directed()) {
      arcs.add(from * vertices + to);
    }
    return Flaw.NONE;
  }

  boolean joined(long a, long b) {
    return root((int) a) == root((int) b);
  }

  /** How many more edges it takes to be as connected as the rules ask. */
  long lacking() {
    return graph.connected() ? Math.max(0, components - 1) : 0;
  }

  /** What is wrong with the whole list; {@code first} is the number of the first vertex. */
  Optional<String> flaw(long first) {
    if (lacking() > 0) {
      int apart = 1;
      while (joined(0, apart)) {
        apart++;
      }
      return Optional.of(
          "the graph is not connected: no path joins " + first + " and " + (first + apart));
    }
    return arcs.size() > 0 && hasDirectedCycle()
        ? Optional.of("the graph has a directed cycle")
        : Optional.empty();
  }

  private boolean hasDirectedCycle() {
    int[] entering = new int[parents.length];
    int[] head = new int[parents.length];
    int[] next = new int[arcs.size() + 1];
    for (int arc = 1; arc <= arcs.size(); arc++) {
      int from = (int) (arcs.get(arc - 1) / vertices);
      entering[(int) (arcs.get(arc - 1) % vertices)]++;
      next[arc] = head[from];
      head[from] = arc;
    }
    int[] order = new int[parents.length];
    int placed = 0;
    for (int vertex = 0; vertex < order.length; vertex++) {
      if (entering[vertex] == 0) {
        order[placed++] = vertex;
      }
    }
    for (int i = 0; i < placed; i++) {
      for (int arc = head[order[i]]; arc != 0; arc = next[arc]) {
        int to = (int) (arcs.get(arc - 1) % vertices);
        if (--entering[to] == 0) {
          order[placed++] = to;
        }
      }
    }
    return placed < order.length;
  }

  private int root(int vertex) {
    int at = vertex;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
