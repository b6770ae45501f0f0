package dev.gauntlet.run;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.language.ClassArchive;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Builds the boxes in which Java programs run, and interprets what was measured in them. */
final class JavaBoxes {
  /** A JVM aborts with this signal when its heap is full. */
  private static final int SIGABRT = 6;

  /** What a shared JVM may use beyond the memory limit, for its buffers and old classes. */
  private static final long SHARED_JVM_EXTRA_MB = 160;

  /**
   * A batch throws its classes away after each small test, so only long work is worth compiling.
   */
  private static final List<String> COMPILE_LATER =
      List.of(
          "-XX:Tier3InvocationThreshold=5000",
          "-XX:Tier3MinInvocationThreshold=1000",
          "-XX:Tier3CompileThreshold=20000");

  /** A fresh JVM has no archive of ours, so a batch that has one gets less time and memory. */
  private static final long MAX_ARCHIVE_GAIN_MS = 50;

  private static final long MAX_ARCHIVE_GAIN_KB = 16 << 10;
  private static final long MIN_LIMIT_FOR_ARCHIVE_MS = 500;

  private final Cache cache;
  private final Sandbox sandbox;
  private final Jdk jdk;
  private final Path guestJar;
  private final Map<List<String>, StartupCost> startupByFlags = new ConcurrentHashMap<>();

  JavaBoxes(Cache cache, Sandbox sandbox, Jdk jdk, Path guestJar) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.jdk = jdk;
    this.guestJar = guestJar;
  }

  Box box(Launch launch, boolean smallHeap) {
    Program program = launch.program();
    Limits limits = launch.limits();
    List<Path> classPath = new ArrayList<>(List.of(program.code().path()));
    classPath.addAll(program.libraries());
    List<String> main = new ArrayList<>(List.of(program.entry()));
    main.addAll(launch.arguments());
    List<String> flags =
        smallHeap ? JvmFlags.smallHeap(limits, jdk.release()) : JvmFlags.fullHeap(limits);
    Box box = jdk.box(flags, classPath, main, boxLimits(limits, ProcessRunner.OVERTIME_FACTOR));
    return launch.grantFiles().apply(program.folder().map(box::startingIn).orElse(box));
  }

  /** A box for a batch, whose whole life may use this share of one test's time. */
  Box batchBox(SharedJvmProgram program, Limits limits, double shareOfTime) {
    List<String> flags = new ArrayList<>(JvmFlags.fullHeap(limits));
    flags.addAll(COMPILE_LATER);
    if (limits.timeMs() < MIN_LIMIT_FOR_ARCHIVE_MS || !ClassArchive.PROGRAMS.exists()) {
      return sharedBox(program, flags, boxLimits(limits, shareOfTime));
    }
    BoxLimits full = boxLimits(limits, shareOfTime);
    BoxLimits reduced =
        new BoxLimits(
            full.cpuUs() - MAX_ARCHIVE_GAIN_MS * 1000,
            full.wallUs(),
            full.memoryKb() - MAX_ARCHIVE_GAIN_KB,
            full.stackKb(),
            full.outputBytes());
    return ClassArchive.PROGRAMS.usedIn(sharedBox(program, flags, reduced));
  }

  /** A box for a pool, whose life is not limited in time. */
  Box pooledBox(SharedJvmProgram program, Limits limits) {
    List<String> flags = new ArrayList<>(JvmFlags.fullHeap(limits));
    // Optimising classes that are about to be thrown away costs more than it gains.
    flags.add("-XX:TieredStopAtLevel=1");
    long memoryKb = (limits.memoryMb() + SHARED_JVM_EXTRA_MB) * 1024;
    return ClassArchive.PROGRAMS.usedIn(
        sharedBox(program, flags, new BoxLimits(0, 0, memoryKb, BoxLimits.DEFAULT_STACK_KB, 0)));
  }

  private Box sharedBox(SharedJvmProgram program, List<String> flags, BoxLimits boxLimits) {
    List<Path> classPath = new ArrayList<>(List.of(guestJar));
    classPath.addAll(program.libraries());
    List<String> all = new ArrayList<>(flags);
    // From Java 18, reflection generates classes for each method, and each run has a new main.
    all.add("-Djdk.reflect.useNativeAccessorOnly=true");
    return jdk.box(all, classPath, List.of("dev.gauntlet.guest.SharedJvmRunner"), boxLimits);
  }

  private BoxLimits boxLimits(Limits limits, double shareOfTime) {
    StartupCost startup = startup(limits);
    return new BoxLimits(
        (long) (limits.timeMs() * 1000 * shareOfTime) + startup.cpuUs(),
        ProcessRunner.wallLimitMs(limits) * 1000 + 2 * startup.cpuUs(),
        limits.memoryMb() * 1024 + startup.memoryKb() + JvmFlags.ALLOWANCE_KB,
        BoxLimits.DEFAULT_STACK_KB,
        limits.outputBytes());
  }

  StartupCost startup(Limits limits) {
    return startupByFlags.computeIfAbsent(
        JvmFlags.fullHeap(limits),
        flags -> {
          Box empty = emptyProgram(limits);
          return StartupCost.of(empty.command().toString(), empty, sandbox, cache);
        });
  }

  private Box emptyProgram(Limits limits) {
    List<String> main = List.of("dev.gauntlet.guest.EmptyMain");
    return jdk.box(JvmFlags.fullHeap(limits), List.of(guestJar), main, StartupCost.BOX_LIMITS);
  }

  /**
   * Throws if the run failed because this host cannot start a JVM at all. Such a JVM exits with 1
   * and prints no exception. A solution can do the same, so an empty program is run to find out.
   */
  void requireJvmStarts(Measurements run, Limits limits) {
    if (run.exitCode() == 1 && !run.errors().contains("Exception in thread")) {
      StartupCost.requireSuccess(emptyProgram(limits), sandbox);
    }
  }

  /** Whether a JVM passed the limit on resident memory while its heap still had room. */
  static boolean mayBeUncollectedGarbage(Measurements run) {
    return run.stop() == Measurements.Stop.MEMORY && run.signal() != SIGABRT;
  }

  /**
   * The program's own use. A full heap counts as a memory stop. So does a timeout with a small
   * heap, because the extra collections may have caused it, and the first run was out of memory.
   */
  Measurements net(Measurements gross, Limits limits, boolean smallHeap) {
    boolean outOfMemory =
        gross.signal() == SIGABRT || (smallHeap && gross.stop() == Measurements.Stop.CPU);
    return startup(limits)
        .subtractFrom(outOfMemory ? gross.stoppedBy(Measurements.Stop.MEMORY) : gross);
  }
}
