package dev.gauntlet.generators;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A seeded random source, SplitMix64, that gives the same values on every JDK. Ranges include both
 * ends. Changing what any method draws would change everybody's tests.
 */
public final class Rng {
  private long state;

  public Rng(long seed) {
    state = seed;
  }

  public int between(int low, int high) {
    return (int) between((long) low, (long) high);
  }

  public long between(long low, long high) {
    if (low > high) {
      throw new IllegalArgumentException("the range " + low + ".." + high + " is empty");
    }
    // Draws just enough bits and rejects values above the span, which has no bias.
    long span = high - low;
    int unusedBits = Long.numberOfLeadingZeros(span | 1);
    long offset;
    do {
      offset = next() >>> unusedBits;
    } while (Long.compareUnsigned(offset, span) > 0);
    return low + offset;
  }

  /** Returns one of 0 to {@code size - 1}. */
  public int index(int size) {
    return between(0, size - 1);
  }

  /** Returns a number from 0 up to, but not including, 1. */
  public double fraction() {
    return (next() >>> 11) * 0x1p-53;
  }

  public boolean chance(double probability) {
    return fraction() < probability;
  }

  public char pick(String characters) {
    return characters.charAt(index(characters.length()));
  }

  public <T> T pick(List<T> items) {
    return items.get(index(items.size()));
  }

  /** Returns an index into the weights, each as likely as its share of their sum. */
  public int weighted(double... weights) {
    double sum = 0;
    for (double weight : weights) {
      if (weight < 0) {
        throw new IllegalArgumentException("the weight " + weight + " is negative");
      }
      sum += weight;
    }
    if (sum == 0 || !Double.isFinite(sum)) {
      throw new IllegalArgumentException("the weights must have a positive sum, not " + sum);
    }
    double left = fraction() * sum;
    int chosen = 0;
    for (int i = 0; i < weights.length && left >= 0; i++) {
      if (weights[i] > 0) {
        chosen = i;
        left -= weights[i];
      }
    }
    return chosen;
  }

  public void shuffle(int[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int j = between(0, i);
      int held = values[i];
      values[i] = values[j];
      values[j] = held;
    }
  }

  public void shuffle(long[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int j = between(0, i);
      long held = values[i];
      values[i] = values[j];
      values[j] = held;
    }
  }

  public void shuffle(List<?> items) {
    for (int i = items.size() - 1; i > 0; i--) {
      Collections.swap(items, i, between(0, i));
    }
  }

  /** Returns different values in random order, at a cost that depends only on their count. */
  public int[] distinct(int count, int low, int high) {
    long[] wide = distinct(count, (long) low, (long) high);
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = (int) wide[i];
    }
    return values;
  }

  /** Returns different values in random order, at a cost that depends only on their count. */
  public long[] distinct(int count, long low, long high) {
    if (count < 0
        || (count > 0 && (low > high || Long.compareUnsigned(count - 1, high - low) > 0))) {
      throw new IllegalArgumentException(
          "cannot draw " + count + " distinct values from " + low + ".." + high);
    }
    // This does the first steps of a shuffle of the whole range, and stores only what moved.
    Map<Long, Long> moved = new HashMap<>();
    long[] values = new long[count];
    for (int i = 0; i < count; i++) {
      long front = low + i;
      long drawn = between(front, high);
      values[i] = moved.getOrDefault(drawn, drawn);
      moved.put(drawn, moved.getOrDefault(front, front));
      moved.remove(front);
    }
    return values;
  }

  private long next() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
