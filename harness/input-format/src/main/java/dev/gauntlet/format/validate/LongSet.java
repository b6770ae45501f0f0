package dev.gauntlet.format.validate;

/** A set of longs within known bounds. It is a hash table until a bit set would be smaller. */
public final class LongSet {
  private final long low;
  private final long bitWords;
  private long[] table;
  private boolean asBits;
  private boolean hasLow;
  private int size;

  public LongSet(long low, long high) {
    this.low = low;
    bitWords = ((high - low) >>> 6) + 1;
    asBits = bitWords <= 16;
    table = new long[asBits ? (int) bitWords : 16];
  }

  /** Adds a number, and returns whether it is new. */
  public boolean add(long value) {
    long key = value - low;
    if (key == 0) {
      boolean isNew = !hasLow;
      hasLow = true;
      return isNew;
    }
    if (!insert(key)) {
      return false;
    }
    if (!asBits && ++size > table.length / 4 * 3) {
      long[] old = table;
      asBits = bitWords <= old.length * 4L;
      table = new long[asBits ? (int) bitWords : old.length * 2];
      for (long kept : old) {
        if (kept != 0) {
          insert(kept);
        }
      }
    }
    return true;
  }

  private boolean insert(long key) {
    if (asBits) {
      long before = table[(int) (key >>> 6)];
      table[(int) (key >>> 6)] |= 1L << key;
      return (before & (1L << key)) == 0;
    }
    int mask = table.length - 1;
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (table[slot] != 0 && table[slot] != key) {
      slot = (slot + 1) & mask;
    }
    boolean isNew = table[slot] == 0;
    table[slot] = key;
    return isNew;
  }
}
