package dev.gauntlet.run;

import dev.gauntlet.limits.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * How a JVM is set up for a program's limits, cold or warm. The reasons are in docs/verdicts.md.
 */
final class JvmFlags {
  /**
   * What may be resident beyond the limit and an idle JVM: compiled code and the JIT's own work.
   */
  static final long ALLOWANCE_KB = 32 << 10;

  private static final int LAST_TO_COLLECT_BEFORE_GROWING = 21;

  private JvmFlags() {}

  static List<String> within(Limits limits) {
    return flags(limits, limits.memoryMb());
  }

  /** The same heap, which starts small and is collected in full each time before it grows. */
  static List<String> thrifty(Limits limits, int release) {
    List<String> flags = new ArrayList<>(flags(limits, limits.memoryMb() / 4));
    flags.addAll(List.of("-XX:MinHeapFreeRatio=20", "-XX:MaxHeapFreeRatio=40"));
    if (release > LAST_TO_COLLECT_BEFORE_GROWING) {
      // Then only a lower cap makes it collect. This one leaves room for the whole stack.
      flags.add("-Xmx" + limits.memoryMb() * 5 / 8 + "m");
    }
    return flags;
  }

  /** For {@link LightRuns}. G1 takes longer to start the more heap it starts with. */
  static List<String> light(Limits limits) {
    long youngMb = Math.min(youngMb(limits), 16);
    List<String> flags = new ArrayList<>(flags(limits, youngMb + 4));
    flags.addAll(List.of("-Xmn" + youngMb + "m", "-XX:-UseSerialGC", "-XX:+UseG1GC"));
    return flags;
  }

  private static long youngMb(Limits limits) {
    return Math.max(2, limits.memoryMb() / 16);
  }

  private static List<String> flags(Limits limits, long firstHeapMb) {
    long heap = limits.memoryMb();
    return List.of(
        "-Xms" + firstHeapMb + "m",
        "-Xmx" + heap + "m",
        "-Xmn" + youngMb(limits) + "m",
        "-Xss" + Math.min(heap / 2, 1024) + "m",
        "-XX:MaxDirectMemorySize=" + 16 * heap + "m",
        "-XX:PerMethodTrapLimit=0",
        "-XX:-OmitStackTraceInFastThrow");
  }
}
