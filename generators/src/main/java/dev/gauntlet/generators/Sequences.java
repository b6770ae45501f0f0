package dev.gauntlet.generators;

import java.util.Arrays;

/**
 * Makes random arrays of numbers. For values without repeats, see {@link Rng#distinct(int, int,
 * int)}.
 */
public final class Sequences {
  private Sequences() {}

  public static int[] ints(Rng rng, int length, int low, int high) {
    int[] values = new int[length];
    for (int i = 0; i < length; i++) {
      values[i] = rng.between(low, high);
    }
    return values;
  }

  public static long[] longs(Rng rng, int length, long low, long high) {
    long[] values = new long[length];
    for (int i = 0; i < length; i++) {
      values[i] = rng.between(low, high);
    }
    return values;
  }

  /** Returns 1 to {@code length} in random order. */
  public static int[] permutation(Rng rng, int length) {
    int[] values = new int[length];
    for (int i = 0; i < length; i++) {
      values[i] = i + 1;
    }
    rng.shuffle(values);
    return values;
  }

  /** Splits a sum into positive parts, as when the sizes of all cases share one bound. */
  public static int[] partition(Rng rng, int sum, int parts) {
    if (parts < 1 || parts > sum) {
      throw new IllegalArgumentException(
          "cannot split " + sum + " into " + parts + " positive parts");
    }
    int[] sizes = Arrays.copyOf(rng.distinct(parts - 1, 1, sum - 1), parts);
    sizes[parts - 1] = sum;
    Arrays.sort(sizes);
    for (int i = parts - 1; i > 0; i--) {
      sizes[i] -= sizes[i - 1];
    }
    return sizes;
  }
}
