package dev.gauntlet.limits;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The resources that a program may use on one test. Memory is in MiB, which users write as MB.
 *
 * @param allowances the extra time and memory of some languages, by their ids
 */
public record Limits(
    long timeMs,
    long memoryMb,
    long outputBytes,
    long sourceBytes,
    Map<String, Allowance> allowances) {
  public static final long MAX_TIME_MS = 3_600_000;
  public static final long MIN_MEMORY_MB = 16;
  public static final long MAX_MEMORY_MB = 1 << 16;
  public static final Limits DEFAULT = new Limits(1000, 256, 8L << 20, 256L << 10);

  public Limits {
    if (timeMs < 1 || timeMs > MAX_TIME_MS) {
      throw new IllegalArgumentException("a time limit must be from 1 ms to 1 hour");
    }
    if (memoryMb < MIN_MEMORY_MB || memoryMb > MAX_MEMORY_MB) {
      throw new IllegalArgumentException("a memory limit must be from 16 MB to 64 GB");
    }
    if (outputBytes < 1 || sourceBytes < 1) {
      throw new IllegalArgumentException("output and source limits must be above 0");
    }
    allowances = Collections.unmodifiableMap(new TreeMap<>(allowances));
  }

  public Limits(long timeMs, long memoryMb, long outputBytes, long sourceBytes) {
    this(timeMs, memoryMb, outputBytes, sourceBytes, Map.of());
  }

  /** Returns the limits with one language's allowance added. */
  public Limits forLanguage(String id) {
    Allowance more = allowances.get(id);
    return more == null
        ? this
        : new Limits(
            Math.min(MAX_TIME_MS, timeMs * more.timeFactor() + more.extraTimeMs()),
            Math.min(MAX_MEMORY_MB, memoryMb * more.memoryFactor() + more.extraMemoryMb()),
            outputBytes,
            sourceBytes);
  }

  public Limits withTimeMs(long newTimeMs) {
    return new Limits(newTimeMs, memoryMb, outputBytes, sourceBytes, allowances);
  }

  /** As {@link #withTimeMs}, for a time that is worked out and may pass the maximum. */
  public Limits withCappedTimeMs(long newTimeMs) {
    return withTimeMs(Math.max(1, Math.min(MAX_TIME_MS, newTimeMs)));
  }

  public Limits withOutputBytes(long newOutputBytes) {
    return new Limits(timeMs, memoryMb, newOutputBytes, sourceBytes, allowances);
  }

  public Limits withMemoryMb(long newMemoryMb) {
    return new Limits(timeMs, newMemoryMb, outputBytes, sourceBytes, allowances);
  }

  /** Returns much higher limits, for a problem's own programs. Their speed is not judged. */
  public Limits generous() {
    return new Limits(
        Math.min(MAX_TIME_MS, Math.max(30_000, 10 * timeMs)),
        Math.max(1024, memoryMb),
        Math.max(512L << 20, outputBytes),
        Math.max(4L << 20, sourceBytes));
  }

  /** Formats the time limit, as in "1 s" or "0.25 s". */
  public String time() {
    return BigDecimal.valueOf(timeMs, 3).stripTrailingZeros().toPlainString() + " s";
  }

  /** Formats a size, rounded up, as in "8 MiB", "256 KiB" or "80 bytes". */
  public static String size(long bytes) {
    if (bytes >= 10L << 20 || (bytes > 0 && bytes % (1 << 20) == 0)) {
      return ((bytes + (1 << 20) - 1) >> 20) + " MiB";
    }
    if (bytes >= 10L << 10 || (bytes > 0 && bytes % (1 << 10) == 0)) {
      return ((bytes + (1 << 10) - 1) >> 10) + " KiB";
    }
    return bytes + (bytes == 1 ? " byte" : " bytes");
  }

  /** Stored grades are keyed by this text, so allowances appear in it only if there are some. */
  @Override
  public String toString() {
    return "Limits[timeMs="
        + timeMs
        + ", memoryMb="
        + memoryMb
        + ", outputBytes="
        + outputBytes
        + ", sourceBytes="
        + sourceBytes
        + (allowances.isEmpty() ? "" : ", allowances=" + allowances)
        + "]";
  }
}
