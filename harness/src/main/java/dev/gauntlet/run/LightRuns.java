package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.JudgeFault;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/**
 * Starts fresh JVMs sooner on JDK 17, where only G1 can use the JDK's archived heap. The collector
 * can decide a verdict only near a limit, so a run under G1 stands only if it ends by itself far
 * from every one. Any other is thrown away unread, and that program is not tried again.
 */
final class LightRuns {
  static final int RELEASE = 17;

  private static final int MOST_INPUT_BYTES = 32 << 10;
  private static final int PARTS_OF_A_LIMIT = 4;

  /** A run that needs more gains too little to be worth the risk of running twice. */
  private static final long MOST_CPU_US = 250_000;

  private static final long MOST_MEMORY_KB = 64 << 10;

  private final Jvms jvms;
  private final Sandbox sandbox;

  /** A program is forgotten once nothing else holds it, since a worker sees no end of them. */
  private final Set<String> heavy =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  LightRuns(Jvms jvms, Sandbox sandbox) {
    this.jvms = jvms;
    this.sandbox = sandbox;
  }

  /** Empty if a usual run has to decide. */
  <T> Optional<Supplier<T>> run(
      Runner.Launch launch, Content input, Sandbox.OutputReader<T> reader) {
    String program = launch.program().code().hash();
    if (input.size() > MOST_INPUT_BYTES || heavy.contains(program)) {
      return Optional.empty();
    }
    boolean stood = false;
    try {
      Optional<Supplier<T>> decided =
          startup(launch.limits()).flatMap(startup -> run(launch, startup, input, reader));
      stood = decided.isPresent();
      return decided;
    } finally {
      if (!stood) {
        heavy.add(program);
      }
    }
  }

  private <T> Optional<Supplier<T>> run(
      Runner.Launch launch, StartupCost startup, Content input, Sandbox.OutputReader<T> reader) {
    Box box = jvms.box(launch, JvmFlags.light(launch.limits()), caps(launch.limits(), startup));
    return sandbox.run(
        box,
        input,
        (gross, output) -> {
          if (gross.stop() != Measurements.Stop.NONE
              || gross.signal() != 0
              || Jvms.mayNotHaveStarted(gross)) {
            return Optional.empty();
          }
          T result = reader.read(startup.takenFrom(gross, gross.stop()), output);
          return Optional.of(() -> result);
        });
  }

  private Optional<StartupCost> startup(Limits limits) {
    try {
      return Optional.of(jvms.startup(JvmFlags.light(limits)));
    } catch (JudgeFault noSuchCollector) {
      return Optional.empty();
    }
  }

  private static Box.Caps caps(Limits limits, StartupCost startup) {
    long cpuUs = Math.min(limits.timeMs() * 1000 / PARTS_OF_A_LIMIT, MOST_CPU_US) + startup.cpuUs();
    long memoryKb = Math.min(limits.memoryMb() * 1024 / PARTS_OF_A_LIMIT, MOST_MEMORY_KB);
    return new Box.Caps(
        cpuUs,
        2 * cpuUs,
        memoryKb + startup.memoryKb(),
        Box.Caps.USUAL_STACK_KB,
        limits.outputBytes());
  }
}
