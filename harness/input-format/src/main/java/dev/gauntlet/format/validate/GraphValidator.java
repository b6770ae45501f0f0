package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Statement.Graph;
import java.util.Arrays;
import java.util.Optional;

/** Checks an edge list, edge by edge, against the rules of its graph. Vertices count from 0. */
public final class GraphValidator {
  /** What is wrong with an edge. */
  public enum EdgeError {
    NONE,
    LOOP,
    REPEAT,
    CYCLE
  }

  private static final int MAX_VERTICES = 50_000_000;

  private final Graph graph;
  private final long vertices;
  private final LongSet pairs;
  private final LongList arcs = new LongList();
  private final int[] parents;
  private long components;

  public GraphValidator(Graph graph, long vertices) {
    this.graph = graph;
    this.vertices = vertices;
    boolean tracksComponents = graph.connected() || graph.acyclic();
    if (tracksComponents && vertices > MAX_VERTICES) {
      throw new ArithmeticException("a graph of " + vertices + " vertices is too large to check");
    }
    pairs = new LongSet(0, graph.simple() ? Math.multiplyExact(vertices, vertices) : 0);
    parents = new int[tracksComponents ? (int) Math.max(0, vertices) : 0];
    Arrays.setAll(parents, i -> i);
    components = vertices;
  }

  /** Adds the edge if it breaks no rule, and returns the rule that it breaks. */
  public EdgeError add(long from, long to) {
    if (from == to && (graph.simple() || graph.acyclic())) {
      return EdgeError.LOOP;
    }
    if (graph.acyclic() && !graph.directed() && isConnected(from, to)) {
      return EdgeError.CYCLE;
    }
    boolean asGiven = graph.directed() || from < to;
    if (graph.simple() && !pairs.add(asGiven ? from * vertices + to : to * vertices + from)) {
      return EdgeError.REPEAT;
    }
    if (parents.length > 0 && !isConnected(from, to)) {
      parents[root((int) from)] = root((int) to);
      components--;
    }
    if (graph.acyclic() && graph.directed()) {
      arcs.add(from * vertices + to);
    }
    return EdgeError.NONE;
  }

  public boolean isConnected(long a, long b) {
    return root((int) a) == root((int) b);
  }

  /** The number of edges that are still needed to connect the graph, if it must be connected. */
  public long missingEdges() {
    return graph.connected() ? Math.max(0, components - 1) : 0;
  }

  /** Checks the rules that need all edges. {@code first} is the label of the first vertex. */
  Optional<String> finish(long first) {
    if (missingEdges() > 0) {
      int unreached = 1;
      while (isConnected(0, unreached)) {
        unreached++;
      }
      return Optional.of(
          "the graph is not connected: no path joins " + first + " and " + (first + unreached));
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
