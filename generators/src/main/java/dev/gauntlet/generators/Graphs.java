package dev.gauntlet.generators;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Graphs on the vertices 1 to n, with no loops and at most one edge between two vertices. The
 * vertices' numbers and the edges' order are random, so neither reveals the shape.
 */
public final class Graphs {
  private Graphs() {}

  /** Makes a shallow tree: each vertex has a random earlier one as its parent. */
  public static List<Edge> tree(Rng rng, int vertices) {
    return tree(rng, vertices, vertices);
  }

  /**
   * Makes a tree in which each vertex's parent is one of the {@code reach} vertices before it. A
   * reach of 1 gives a path, and 3 a deep tree.
   */
  public static List<Edge> tree(Rng rng, int vertices, int reach) {
    requireEdges(vertices, vertices - 1, 0);
    if (reach < 1) {
      throw new IllegalArgumentException("the reach must be at least 1, not " + reach);
    }
    List<Edge> edges = new ArrayList<>();
    for (int child = 2; child <= vertices; child++) {
      edges.add(new Edge(rng.between(Math.max(1, child - reach), child - 1), child));
    }
    return disguised(rng, vertices, edges, true);
  }

  /** Joins one vertex to all the others. */
  public static List<Edge> star(Rng rng, int vertices) {
    requireEdges(vertices, vertices - 1, 0);
    List<Edge> edges = new ArrayList<>();
    for (int leaf = 2; leaf <= vertices; leaf++) {
      edges.add(new Edge(1, leaf));
    }
    return disguised(rng, vertices, edges, true);
  }

  /** Makes any graph of this size, connected or not. */
  public static List<Edge> simple(Rng rng, int vertices, int edges) {
    return disguised(rng, vertices, ascendingEdges(rng, vertices, edges), true);
  }

  /** Makes a directed graph without cycles. */
  public static List<Edge> acyclic(Rng rng, int vertices, int edges) {
    return disguised(rng, vertices, ascendingEdges(rng, vertices, edges), false);
  }

  /** Makes a connected undirected graph. */
  public static List<Edge> connected(Rng rng, int vertices, int edges) {
    requireEdges(vertices, edges, vertices - 1);
    List<Edge> chosen = tree(rng, vertices);
    Set<Long> inTree = new HashSet<>();
    for (Edge edge : chosen) {
      inTree.add(pairNumber(edge));
    }
    for (Edge edge : ascendingEdges(rng, vertices, edges)) {
      if (chosen.size() < edges && !inTree.contains(pairNumber(edge))) {
        chosen.add(edge);
      }
    }
    return disguised(rng, vertices, chosen, true);
  }

  /** Returns the same edges with random weights. */
  public static List<Edge> weighted(Rng rng, List<Edge> edges, long low, long high) {
    List<Edge> weighted = new ArrayList<>(edges.size());
    for (Edge edge : edges) {
      weighted.add(new Edge(edge.from(), edge.to(), rng.between(low, high)));
    }
    return weighted;
  }

  /**
   * Renumbers an undirected graph so that many edges lie between the vertices 1 and n, for problems
   * that ask for a way from one to the other. In a tree they become the ends of a longest path.
   */
  public static List<Edge> farApart(int vertices, List<Edge> edges) {
    if (edges.isEmpty()) {
      return List.of();
    }
    int first = farthest(vertices, edges, edges.get(0).from());
    List<Edge> fromOne = swapped(edges, first, 1);
    return swapped(fromOne, farthest(vertices, fromOne, 1), vertices);
  }

  /** Returns the maximum number of edges between this many vertices. */
  public static long maxEdges(int vertices) {
    return vertices * (vertices - 1L) / 2;
  }

  /**
   * Draws pairs by their number, so that a dense graph costs no more per edge than a sparse one.
   */
  private static List<Edge> ascendingEdges(Rng rng, int vertices, int count) {
    requireEdges(vertices, count, 0);
    List<Edge> edges = new ArrayList<>(count);
    for (long number : rng.distinct(count, 0, maxEdges(vertices) - 1)) {
      int high = (int) Math.sqrt(2.0 * number);
      while (maxEdges(high) <= number) {
        high++;
      }
      edges.add(new Edge((int) (number - maxEdges(high - 1)) + 1, high));
    }
    return edges;
  }

  private static int farthest(int vertices, List<Edge> edges, int start) {
    List<List<Integer>> neighbours = new ArrayList<>();
    for (int vertex = 0; vertex <= vertices; vertex++) {
      neighbours.add(new ArrayList<>());
    }
    for (Edge edge : edges) {
      neighbours.get(edge.from()).add(edge.to());
      neighbours.get(edge.to()).add(edge.from());
    }
    List<Integer> order = new ArrayList<>(List.of(start));
    Set<Integer> seen = new HashSet<>(order);
    for (int i = 0; i < order.size(); i++) {
      neighbours.get(order.get(i)).stream().filter(seen::add).forEach(order::add);
    }
    return order.get(order.size() - 1);
  }

  private static List<Edge> swapped(List<Edge> edges, int one, int other) {
    IntUnaryOperator name =
        vertex -> vertex == one || vertex == other ? one + other - vertex : vertex;
    List<Edge> renamed = new ArrayList<>(edges.size());
    for (Edge edge : edges) {
      renamed.add(
          new Edge(name.applyAsInt(edge.from()), name.applyAsInt(edge.to()), edge.weight()));
    }
    return renamed;
  }

  private static long pairNumber(Edge edge) {
    return maxEdges(Math.max(edge.from(), edge.to()) - 1) + Math.min(edge.from(), edge.to()) - 1;
  }

  private static List<Edge> disguised(Rng rng, int vertices, List<Edge> edges, boolean flip) {
    int[] names = Sequences.permutation(rng, vertices);
    List<Edge> renamed = new ArrayList<>(edges.size());
    for (Edge edge : edges) {
      int one = names[edge.from() - 1];
      int other = names[edge.to() - 1];
      renamed.add(flip && rng.chance(0.5) ? new Edge(other, one) : new Edge(one, other));
    }
    rng.shuffle(renamed);
    return renamed;
  }

  private static void requireEdges(int vertices, int edges, int fewest) {
    if (vertices < 1) {
      throw new IllegalArgumentException("a graph needs at least 1 vertex, not " + vertices);
    }
    if (edges < fewest || edges > maxEdges(vertices)) {
      throw new IllegalArgumentException(
          vertices
              + " vertices need "
              + fewest
              + ".."
              + maxEdges(vertices)
              + " edges, not "
              + edges);
    }
  }
}
