package dev.gauntlet.format.generate;

import java.util.List;

/**
 * A seeded random source (SplitMix64). The JDK does not promise that its own bounded draws give the
 * same numbers in every version.
 */
public final class SeededRandom {
  private long state;

  public SeededRandom(long seed) {
    state = mix(seed);
  }

  public static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  long nextLong() {
    state += 0x9e3779b97f4a7c15L;
    return mix(state);
  }

  public int nextInt(int bound) {
    return (int) (((nextLong() >>> 32) * bound) >>> 32);
  }

  /** Both ends are included. */
  public long between(long low, long high) {
    long count = high - low + 1;
    return count == 0 ? nextLong() : low + Long.remainderUnsigned(nextLong(), count);
  }

  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /** A number from 1 to {@code max}, with each order of magnitude about equally likely. */
  public int logUniform(int max) {
    return 1 + nextInt(Math.min(max, 1 << nextInt(33 - Integer.numberOfLeadingZeros(max / 2 + 1))));
  }

  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  int[] permutation(int size) {
    int[] order = new int[size];
    for (int i = 0; i < size; i++) {
      int j = nextInt(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
