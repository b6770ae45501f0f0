package dev.gauntlet.format.validate;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A growable list of longs. It uses one byte for each value as long as all of them fit in one. */
final class LongList {
  private byte[] small = new byte[16];
  private long[] large = {};
  private int size;

  void add(long value) {
    if (large.length == 0 && value == (byte) value) {
      if (size == small.length) {
        small = Arrays.copyOf(small, size + size / 2);
      }
      small[size++] = (byte) value;
      return;
    }
    if (size >= large.length) {
      large = Arrays.copyOf(toArray(), size + size / 2 + 1);
    }
    large[size++] = value;
  }

  long get(int index) {
    return large.length == 0 ? small[index] : large[index];
  }

  int size() {
    return size;
  }

  long[] toArray() {
    return IntStream.range(0, size).mapToLong(this::get).toArray();
  }
}
