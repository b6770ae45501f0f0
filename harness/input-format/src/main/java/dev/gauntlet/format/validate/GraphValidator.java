package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.Statement.Graph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks an edge list, edge by edge, against the rules of its graph. Vertices count from 0. */
public final class GraphValidator {
  /** What is wrong with an edge. */
  public enum EdgeError {
    NONE,
    LOOP,
    REPEAT,
    CYCLE
  }

  private final Graph graph;
  private final long vertices;
  private final LongSet pairs;
  private final LongList arcs = new LongList();
  private final int[] parents;
  private final boolean keepsArcs;
  private long components;
  private @Nullable AdjacencyList adjacency;

  /** With {@code answersPaths}, it keeps what {@link #hasPath} needs. */
  public GraphValidator(Graph graph, long vertices, boolean answersPaths) {
    this.graph = graph;
    this.vertices = vertices;
    keepsArcs = graph.directed() && (graph.acyclic() || graph.stronglyConnected() || answersPaths);
    boolean tracksComponents = graph.connected() || graph.acyclic() || answersPaths;
    parents = new int[tracksComponents ? AdjacencyList.checkSize(vertices) : 0];
    pairs = new LongSet(0, graph.withoutRepeats() ? Math.multiplyExact(vertices, vertices) : 0);

    Arrays.setAll(parents, i -> i);
    components = vertices;
  }

  /** Adds the edge if it breaks no rule, and returns the rule that it breaks. */
  public EdgeError add(long from, long to) {
    if (from == to && graph.withoutLoops()) {
      return EdgeError.LOOP;
    }
    if (graph.acyclic() && !graph.directed() && isConnected(from, to)) {
      return EdgeError.CYCLE;
    }
    boolean asGiven = graph.directed() || from < to;
    if (graph.withoutRepeats()
        && !pairs.add(asGiven ? from * vertices + to : to * vertices + from)) {
      return EdgeError.REPEAT;
    }
    if (parents.length > 0 && !isConnected(from, to)) {
      parents[root((int) from)] = root((int) to);
      components--;
    }
    if (keepsArcs) {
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
    if (graph.stronglyConnected() && vertices > 1) {
      String rule = "the graph is not strongly connected: no path leads from ";
      return firstUnreached(false)
          .map(vertex -> rule + first + " to " + (first + vertex))
          .or(() -> firstUnreached(true).map(vertex -> rule + (first + vertex) + " to " + first));
    }
    return graph.acyclic() && keepsArcs && adjacency(false).hasCycle()
        ? Optional.of("the graph has a directed cycle")
        : Optional.empty();
  }

  /** Whether a path leads from one vertex to another, once all edges have been added. */
  boolean hasPath(int from, int to, Environment env) {
    if (!graph.directed() || graph.stronglyConnected()) {
      return isConnected(from, to);
    }
    if (adjacency == null) {
      adjacency = adjacency(false);
    }
    env.countSteps(adjacency.size());
    return Arrays.stream(adjacency.reachableFrom(from)).anyMatch(vertex -> vertex == to);
  }

  /** The first vertex to which no path leads from vertex 0, or from which none leads back to it. */
  private Optional<Integer> firstUnreached(boolean reversed) {
    BitSet reached = new BitSet();
    Arrays.stream(adjacency(reversed).reachableFrom(0)).forEach(reached::set);
    return Optional.of(reached.nextClearBit(0)).filter(vertex -> vertex < vertices);
  }

  private AdjacencyList adjacency(boolean reversed) {
    AdjacencyList list = new AdjacencyList(vertices, arcs.size());
    for (int i = 0; i < arcs.size(); i++) {
      long from = arcs.get(i) / vertices;
      long to = arcs.get(i) % vertices;
      list.add(reversed ? to : from, reversed ? from : to);
    }
    return list;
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
