package dev.gauntlet.format;

import java.util.Arrays;

/** A growing list of longs that takes one byte for each while they are all small. */
final class Longs {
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
      large = copy(size + size / 2 + 1);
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
    return copy(size);
  }

  private long[] copy(int length) {
    long[] copy = new long[length];
    for (int i = 0; i < size; i++) {
      copy[i] = get(i);
    }
    return copy;
  }
}
