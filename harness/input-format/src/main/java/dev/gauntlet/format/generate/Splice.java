package dev.gauntlet.format.generate;

import java.util.stream.IntStream;

/**
 * The removal or duplication of consecutive positions of a dimension, counted from 0.
 *
 * @param into where coordinates of removed positions point afterwards, counted before the removal
 */
public record Splice(Kind kind, int from, int count, int into) {
  public enum Kind {
    /** Removes the positions. Other coordinates keep pointing at the same rows or elements. */
    REMOVE,
    /** Removes the positions and every line with a coordinate that points at them. */
    REMOVE_LINES,
    /** Removes the positions and changes no coordinate. */
    REMOVE_ONLY,
    /** Inserts a copy of the positions after them. */
    DUPLICATE
  }

  public Splice(Kind kind, int from, int count) {
    this(kind, from, count, from + count);
  }

  int growth() {
    return kind == Kind.DUPLICATE ? count : -count;
  }

  boolean covers(long position) {
    return position >= from && position < from + count;
  }

  /** The old index of each element after the splice, if a position has {@code slope} elements. */
  int[] positions(int length, int slope) {
    int run = (int) Math.min(length, (long) count * slope);
    int start = (int) Math.min(length - run, (long) from * slope);
    return kind == Kind.DUPLICATE
        ? IntStream.range(0, length + run).map(i -> i < start + run ? i : i - run).toArray()
        : IntStream.range(0, length - run).map(i -> i < start ? i : i + run).toArray();
  }

  /** Where a coordinate points afterwards. */
  long follow(long position) {
    if (kind == Kind.REMOVE_ONLY) {
      return position;
    }
    long target = kind != Kind.DUPLICATE && covers(position) ? into : position;
    return target >= from + count ? target + growth() : target;
  }
}
