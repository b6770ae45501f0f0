package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Sandbox;
import java.util.List;
import java.util.Optional;

/**
 * Fresh JVMs that start sooner on JDK 17, where only G1 can use the JDK's archived heap. The
 * collector matters near a limit, so such a run counts only if it ends well and far from every one.
 */
public final class LightRuns {
  private static final int RELEASE = 17;
  private static final int PARTS_OF_A_LIMIT = 4;

  /** A run that needs more gains too little to be worth the risk of running twice. */
  private static final long MAX_CPU_US = 250_000;

  private static final long MAX_MEMORY_KB = 64 << 10;

  private final Jvms jvms;
  private final Sandbox sandbox;
  private final Jdk jdk;

  LightRuns(Jvms jvms, Sandbox sandbox, Jdk jdk) {
    this.jvms = jvms;
    this.sandbox = sandbox;
    this.jdk = jdk;
  }

  public boolean suit(Program program) {
    return jdk.release() == RELEASE && program.language().isJava();
  }

  /** Call it while holding a core. Empty, with the output unread, if the run does not count. */
  public <T> Optional<T> run(
      Program program, Content input, Limits limits, Sandbox.OutputReader<Optional<T>> reader) {
    List<String> flags = JvmFlags.light(limits);
    StartupCost startup = jvms.startup(flags);
    ProcessRunner.Launch launch = new ProcessRunner.Launch(program, List.of(), limits, box -> box);
    return sandbox.run(
        jvms.box(launch, flags, caps(limits, startup)),
        input,
        (gross, output) ->
            gross.succeeded()
                ? reader.read(startup.takenFrom(gross, gross.stop()), output)
                : Optional.empty());
  }

  private static BoxLimits caps(Limits limits, StartupCost startup) {
    long cpuUs = Math.min(limits.timeMs() * 1000 / PARTS_OF_A_LIMIT, MAX_CPU_US) + startup.cpuUs();
    long memoryKb = Math.min(limits.memoryMb() * 1024 / PARTS_OF_A_LIMIT, MAX_MEMORY_KB);
    return new BoxLimits(
        cpuUs,
        2 * cpuUs,
        memoryKb + startup.memoryKb(),
        BoxLimits.DEFAULT_STACK_KB,
        limits.outputBytes());
  }
}
