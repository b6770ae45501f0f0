package dev.gauntlet.format.validate;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A directed graph that can be searched. Vertices count from 0. */
public final class AdjacencyList {
  private static final int MAX_VERTICES = 50_000_000;

  /** For each vertex its last arc, and for each arc the one before it. Arcs count from 1. */
  private final int[] lastArc;

  private final int[] previousArc;
  private final int[] targets;
  private int arcs;

  public AdjacencyList(long vertices, int maxArcs) {
    lastArc = new int[checkSize(vertices)];
    previousArc = new int[maxArcs + 1];
    targets = new int[maxArcs + 1];
  }

  /** Returns the number of vertices, or throws if arrays of that length would be too large. */
  static int checkSize(long vertices) {
    if (vertices > MAX_VERTICES) {
      throw new ArithmeticException("a graph of " + vertices + " vertices is too large to check");
    }
    return (int) Math.max(0, vertices);
  }

  public void add(long from, long to) {
    targets[++arcs] = (int) to;
    previousArc[arcs] = lastArc[(int) from];
    lastArc[(int) from] = arcs;
  }

  /** The number of vertices and arcs, which is the cost of one search. */
  public long size() {
    return (long) lastArc.length + arcs;
  }

  /** The vertices that paths from the start lead to, the nearest first. It includes the start. */
  public int[] reachableFrom(int start) {
    boolean[] seen = new boolean[lastArc.length];
    int[] queue = new int[lastArc.length];
    int count = 1;
    queue[0] = start;
    seen[start] = true;
    for (int i = 0; i < count; i++) {
      for (int arc = lastArc[queue[i]]; arc != 0; arc = previousArc[arc]) {
        if (!seen[targets[arc]]) {
          seen[targets[arc]] = true;
          queue[count++] = targets[arc];
        }
      }
    }
    return Arrays.copyOf(queue, count);
  }

  /** Sorts the vertices topologically, which fails if there is a cycle. */
  boolean hasCycle() {
    int[] entering = new int[lastArc.length];
    for (int arc = 1; arc <= arcs; arc++) {
      entering[targets[arc]]++;
    }
    int[] sources = IntStream.range(0, entering.length).filter(v -> entering[v] == 0).toArray();
    int[] order = Arrays.copyOf(sources, entering.length);
    int placed = sources.length;
    for (int i = 0; i < placed; i++) {
      for (int arc = lastArc[order[i]]; arc != 0; arc = previousArc[arc]) {
        if (--entering[targets[arc]] == 0) {
          order[placed++] = targets[arc];
        }
      }
    }
    return placed < order.length;
  }
}
