package dev.gauntlet.format;

import java.util.List;

/** A seeded random source (SplitMix64). The JDK does not promise that its bounded draws stay. */
final class Dice {
  private long state;

  Dice(long seed) {
    state = mix(seed);
  }

  static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  long next() {
    state += 0x9e3779b97f4a7c15L;
    return mix(state);
  }

  int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** Both ends are included. */
  long between(long low, long high) {
    long count = high - low + 1;
    return count == 0 ? next() : low + Long.remainderUnsigned(next(), count);
  }

  double fraction() {
    return (next() >>> 11) * 0x1p-53;
  }

  boolean chance(double probability) {
    return fraction() < probability;
  }

  /** From 1 to {@code most}, with each order of magnitude about as likely as any other. */
  int span(int most) {
    return 1 + below(Math.min(most, 1 << below(33 - Integer.numberOfLeadingZeros(most / 2 + 1))));
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  int[] permutation(int size) {
    int[] order = new int[size];
    for (int i = 0; i < size; i++) {
      int j = below(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
