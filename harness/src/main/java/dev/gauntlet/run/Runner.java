package dev.gauntlet.run;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Jdk;
import dev.gauntlet.program.Program;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs programs in boxes that fit their limits. The measurements that it hands on are the program's
 * own: the runtime's start-up is taken off, and a full heap shows as a memory stop.
 */
public final class Runner {
  /** A run goes on to this many times its limit, so that a narrow miss can be told from a wide. */
  private static final double OVERTIME = 1.5;

  private static final int SIGABRT = 6;
  private static final Box.Caps IDLE_CAPS =
      new Box.Caps(60_000_000, 60_000_000, 1 << 20, Box.Caps.USUAL_STACK_KB, 1 << 16);

  private final Cache cache;
  private final Sandbox sandbox;
  private final Cores cores;
  private final Jdk jdk;
  private final Path guest;
  private final Map<Long, StartupCost> startupByMemory = new ConcurrentHashMap<>();

  Runner(Cache cache, Sandbox sandbox, Cores cores, Jdk jdk, Path guest) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.cores = cores;
    this.jdk = jdk;
    this.guest = guest;
  }

  /** How long a program may take by the clock, not counting waits for a core. */
  public static long wallLimitMs(Limits limits) {
    return 2 * limits.timeMs() + 1000;
  }

  /** Runs a program in a fresh process, on a core of its own. */
  public <T> T run(
      Program program,
      List<String> arguments,
      Content input,
      Limits limits,
      Sandbox.OutputReader<T> reader) {
    List<Path> classPath = new ArrayList<>(List.of(program.jar().path()));
    classPath.addAll(program.libraries());
    List<String> main = new ArrayList<>(List.of(program.mainClass()));
    main.addAll(arguments);
    return cores.onOne(
        () ->
            sandbox.run(
                jdk.box(JvmFlags.within(limits), classPath, main, caps(limits, OVERTIME)),
                input,
                (gross, output) -> reader.read(net(gross, limits), output)));
  }

  /** A warm JVM whose whole life may use this share of one test's time, and all of its memory. */
  public WarmJvm startBatch(WarmProgram program, Limits limits, double shareOfTime) {
    return start(program, limits, JvmFlags.within(limits), caps(limits, shareOfTime));
  }

  /** A warm JVM that lives as long as it is of use. Its runs never give a verdict. */
  WarmJvm startLasting(WarmProgram program, Limits limits) {
    List<String> flags = new ArrayList<>(JvmFlags.within(limits));
    // Optimising classes that are about to be thrown away costs more than it gains.
    flags.add("-XX:TieredStopAtLevel=1");
    long memoryKb = (limits.memoryMb() + 160) * 1024;
    return start(program, limits, flags, new Box.Caps(0, 0, memoryKb, Box.Caps.USUAL_STACK_KB, 0));
  }

  private WarmJvm start(WarmProgram program, Limits limits, List<String> flags, Box.Caps caps) {
    List<Path> classPath = new ArrayList<>(List.of(guest));
    classPath.addAll(program.libraries());
    Box box = jdk.box(flags, classPath, List.of("dev.gauntlet.guest.WarmRunner"), caps);
    return new WarmJvm(sandbox.serve(box), program, limits, gross -> net(gross, limits));
  }

  public StartupCost startup(Limits limits) {
    return startupByMemory.computeIfAbsent(
        limits.memoryMb(),
        memory -> {
          List<String> idle = List.of("dev.gauntlet.guest.Idle");
          Box box = jdk.box(JvmFlags.within(limits), List.of(guest), idle, IDLE_CAPS);
          return StartupCost.of(box, sandbox, cache);
        });
  }

  Cores cores() {
    return cores;
  }

  private Box.Caps caps(Limits limits, double shareOfTime) {
    StartupCost startup = startup(limits);
    return new Box.Caps(
        (long) (limits.timeMs() * 1000 * shareOfTime) + startup.cpuUs(),
        wallLimitMs(limits) * 1000 + 2 * startup.cpuUs(),
        limits.memoryMb() * 1024 + startup.memoryKb() + JvmFlags.ALLOWANCE_KB,
        Box.Caps.USUAL_STACK_KB,
        limits.outputBytes());
  }

  private Measurements net(Measurements gross, Limits limits) {
    boolean heapFull = gross.signal() == SIGABRT;
    return startup(limits).takenFrom(gross, heapFull ? Measurements.Stop.MEMORY : gross.stop());
  }
}
