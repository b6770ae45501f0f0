package dev.gauntlet.format;

import java.util.stream.IntStream;

/**
 * A run of positions along an axis, counted from 0, and what to do with it.
 *
 * @param into the position that takes over what pointed into a dropped run, counted before the drop
 */
record Splice(Kind kind, int from, int count, int into) {
  enum Kind {
    /** Drops the run; coordinates keep pointing at the same things. */
    DROP,
    /** Drops the run and every line that points into it. */
    PRUNE,
    /** Drops the run and leaves all coordinates as they are. */
    SLIDE,
    /** Inserts a copy of the run after it. */
    DOUBLE
  }

  Splice(Kind kind, int from, int count) {
    this(kind, from, count, from + count);
  }

  int growth() {
    return kind == Kind.DOUBLE ? count : -count;
  }

  boolean covers(long position) {
    return position >= from && position < from + count;
  }

  /** The old positions that make up a sequence with {@code slope} of them to each step. */
  int[] positions(int length, int slope) {
    int run = (int) Math.min(length, (long) count * slope);
    int start = (int) Math.min(length - run, (long) from * slope);
    return kind == Kind.DOUBLE
        ? IntStream.range(0, length + run).map(i -> i < start + run ? i : i - run).toArray()
        : IntStream.range(0, length - run).map(i -> i < start ? i : i + run).toArray();
  }

  /** Where a coordinate points afterwards. */
  long follow(long position) {
    if (kind == Kind.SLIDE) {
      return position;
    }
    long target = kind != Kind.DOUBLE && covers(position) ? into : position;
    return target >= from + count ? target + growth() : target;
  }
}
