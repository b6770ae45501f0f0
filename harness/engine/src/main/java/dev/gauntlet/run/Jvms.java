package dev.gauntlet.run;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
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
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What running Java takes beyond a box: its flags, its heap's ways of failing, and warm JVMs. */
final class Jvms {
  private static final int SIGABRT = 6;

  private final Cache cache;
  private final Sandbox sandbox;
  private final Jdk jdk;
  private final Path guest;
  private final Map<List<String>, StartupCost> startupByFlags = new ConcurrentHashMap<>();

  Jvms(Cache cache, Sandbox sandbox, Jdk jdk, Path guest) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.jdk = jdk;
    this.guest = guest;
  }

  /**
   * Uncollected garbage and a deep stack can together pass the limit on resident memory, so a run
   * that passes it with room left in its heap is decided by one whose heap grows only as it must.
   */
  <T> T run(ProcessRunner.Launch launch, Content input, Sandbox.OutputReader<T> reader) {
    Limits limits = launch.limits();
    Optional<Supplier<T>> decided =
        sandbox.run(
            box(launch, JvmFlags.within(limits)),
            input,
            (gross, output) -> {
              if (mayBeGarbage(gross)) {
                return Optional.empty();
              }
              if (mayNotHaveStarted(gross)) {
                StartupCost.requireSuccess(idle(JvmFlags.within(limits)), sandbox);
              }
              T result = reader.read(net(gross, limits), output);
              return Optional.of(() -> result);
            });
    if (decided.isPresent()) {
      return decided.get().get();
    }
    return sandbox.run(
        thriftyBox(launch),
        input,
        (gross, output) -> reader.read(thriftyNet(gross, limits), output));
  }

  static boolean mayBeGarbage(Measurements run) {
    return run.stop() == Measurements.Stop.MEMORY && run.signal() != SIGABRT;
  }

  Box thriftyBox(ProcessRunner.Launch launch) {
    return box(launch, JvmFlags.thrifty(launch.limits(), jdk.release()));
  }

  /** Running out of time may be the small heap's doing, so then the first run's MLE stands. */
  Measurements thriftyNet(Measurements gross, Limits limits) {
    return gross.stop() == Measurements.Stop.CPU
        ? startup(limits).takenFrom(gross, Measurements.Stop.MEMORY)
        : net(gross, limits);
  }

  /** A JVM that the host will not start exits with 1. Its words only prompt a look at the host. */
  private static boolean mayNotHaveStarted(Measurements run) {
    return run.exitCode() == 1 && !run.errors().contains("Exception in thread");
  }

  Box box(ProcessRunner.Launch launch, List<String> flags) {
    return box(launch, flags, caps(launch.limits(), ProcessRunner.OVERTIME));
  }

  Box box(ProcessRunner.Launch launch, List<String> flags, BoxLimits caps) {
    Program program = launch.program();
    List<Path> classPath = new ArrayList<>(List.of(program.code().path()));
    classPath.addAll(program.libraries());
    List<String> main = new ArrayList<>(List.of(program.entry()));
    main.addAll(launch.arguments());
    Box box = jdk.box(flags, classPath, main, caps);
    return launch.furnish().apply(program.folder().map(box::startingIn).orElse(box));
  }

  WarmJvm startBatch(WarmProgram program, Limits limits, double shareOfTime) {
    return start(program, limits, JvmFlags.within(limits), caps(limits, shareOfTime));
  }

  WarmJvm startLasting(WarmProgram program, Limits limits) {
    List<String> flags = new ArrayList<>(JvmFlags.within(limits));
    // Optimising classes that are about to be thrown away costs more than it gains.
    flags.add("-XX:TieredStopAtLevel=1");
    long memoryKb = (limits.memoryMb() + 160) * 1024;
    return start(
        program, limits, flags, new BoxLimits(0, 0, memoryKb, BoxLimits.DEFAULT_STACK_KB, 0));
  }

  private WarmJvm start(WarmProgram program, Limits limits, List<String> flags, BoxLimits caps) {
    List<Path> classPath = new ArrayList<>(List.of(guest));
    classPath.addAll(program.libraries());
    List<String> all = new ArrayList<>(flags);
    // From Java 18 reflection spins classes for each method, and each run has a new main.
    all.add("-Djdk.reflect.useNativeAccessorOnly=true");
    Box box = jdk.box(all, classPath, List.of("dev.gauntlet.guest.WarmRunner"), caps);
    return new WarmJvm(sandbox.serve(box), program, limits, gross -> net(gross, limits));
  }

  StartupCost startup(Limits limits) {
    return startup(JvmFlags.within(limits));
  }

  StartupCost startup(List<String> flags) {
    return startupByFlags.computeIfAbsent(
        flags, same -> StartupCost.of(idle(same), sandbox, cache));
  }

  private Box idle(List<String> flags) {
    List<String> main = List.of("dev.gauntlet.guest.EmptyMain");
    return jdk.box(flags, List.of(guest), main, ProcessRunner.IDLE_CAPS);
  }

  private BoxLimits caps(Limits limits, double shareOfTime) {
    StartupCost startup = startup(limits);
    return new BoxLimits(
        (long) (limits.timeMs() * 1000 * shareOfTime) + startup.cpuUs(),
        ProcessRunner.wallLimitMs(limits) * 1000 + 2 * startup.cpuUs(),
        limits.memoryMb() * 1024 + startup.memoryKb() + JvmFlags.ALLOWANCE_KB,
        BoxLimits.DEFAULT_STACK_KB,
        limits.outputBytes());
  }

  Measurements net(Measurements gross, Limits limits) {
    boolean heapFull = gross.signal() == SIGABRT;
    return startup(limits).takenFrom(gross, heapFull ? Measurements.Stop.MEMORY : gross.stop());
  }
}
