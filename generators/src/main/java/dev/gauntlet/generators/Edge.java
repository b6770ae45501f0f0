package dev.gauntlet.generators;

/** An edge between vertices that count from 1. */
public record Edge(int from, int to, long weight) {
  /** Makes an edge of weight 1. */
  public Edge(int from, int to) {
    this(from, to, 1);
  }
}
