package dev.gauntlet.sandbox;

/**
 * The resource limits of a whole box, including what the language's runtime uses.
 *
 * @param cpuUs CPU time, or 0 for no limit
 * @param wallUs elapsed time less the time spent waiting for a core, or 0 for no limit
 * @param allocationKb a single request for this much memory breaks the memory limit, even if the
 *     memory is never touched; 0 turns this rule off
 */
public record BoxLimits(
    long cpuUs, long wallUs, long memoryKb, long stackKb, long outputBytes, long allocationKb) {
  public static final long DEFAULT_STACK_KB = 8 << 10;

  public BoxLimits(long cpuUs, long wallUs, long memoryKb, long stackKb, long outputBytes) {
    this(cpuUs, wallUs, memoryKb, stackKb, outputBytes, 0);
  }

  BoxLimits withWallUs(long otherWallUs) {
    return new BoxLimits(cpuUs, otherWallUs, memoryKb, stackKb, outputBytes, allocationKb);
  }
}
