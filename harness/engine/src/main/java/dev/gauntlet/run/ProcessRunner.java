package dev.gauntlet.run;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.ProgramCompiler;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.InteractionResult;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Runs programs in boxes that fit their limits. The measurements that it hands on are the program's
 * own: the runtime's start-up is taken off, and a full heap shows as a memory stop.
 */
public final class ProcessRunner {
  /** A run goes on to this many times its limit, so that a narrow miss can be told from a wide. */
  static final double OVERTIME = 1.5;

  /** Memory that is never touched is free, but one request this far over the limit is MLE. */
  private static final long REQUEST_SLACK_KB = 2 << 20;

  static final BoxLimits IDLE_CAPS =
      new BoxLimits(60_000_000, 60_000_000, 1 << 20, BoxLimits.DEFAULT_STACK_KB, 1 << 16);

  private final Cache cache;
  private final Sandbox sandbox;
  private final Cores cores;
  private final ProgramCompiler compiler;
  private final Jvms jvms;
  private final LightRuns light;
  private final Map<String, StartupCost> startupByLanguage = new ConcurrentHashMap<>();

  ProcessRunner(Cache cache, Sandbox sandbox, Cores cores, Jdk jdk, ProgramCompiler compiler) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.cores = cores;
    this.compiler = compiler;
    this.jvms = new Jvms(cache, sandbox, jdk, compiler.guest().path());
    this.light = new LightRuns(jvms, sandbox, jdk);
  }

  public LightRuns light() {
    return light;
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
    return run(new Launch(program, arguments, limits, box -> box), input, reader);
  }

  /** The same for one of a problem's own programs, whose box may be given files. */
  public <T> T run(Launch launch, Content input, Sandbox.OutputReader<T> reader) {
    return cores.withOneCore(
        () ->
            launch.program().language().isJava()
                ? jvms.run(launch, input, reader)
                : sandbox.run(
                    box(launch),
                    input,
                    (gross, output) ->
                        reader.read(net(launch.program(), gross, launch.limits()), output)));
  }

  /** A program, what it is started with, and what its box is given. */
  public record Launch(
      Program program, List<String> arguments, Limits limits, UnaryOperator<Box> furnish) {}

  /**
   * Runs a solution against an interactor. They take turns, so they share a core. If the interactor
   * ends without accepting, the solution is measured only up to the last thing that it printed.
   *
   * @param thrifty whether this repeats a run that {@link #deservesThrift}
   */
  public InteractionResult interact(
      Program solution,
      Limits limits,
      boolean thrifty,
      Launch interactor,
      Predicate<Measurements> accepts) {
    return cores.withOneCore(
        () -> {
          Launch launch = new Launch(solution, List.of(), limits, box -> box);
          Box solving = thrifty ? jvms.thriftyBox(launch) : box(launch);
          InteractionResult gross = sandbox.interact(solving, box(interactor), accepts);
          Measurements run = gross.solution();
          if (gross.interactor().filter(accepts.negate()).isPresent()) {
            long cpuUs =
                run.cpuUs() <= limits.timeMs() * 1000 ? run.cpuUs() : gross.cpuUsAtLastOutput();
            run =
                new Measurements(
                    Measurements.Stop.NONE, 0, 0, cpuUs, run.wallUs(), run.memoryKb(), "");
          }
          return new InteractionResult(
              thrifty ? jvms.thriftyNet(run, limits) : net(solution, run, limits),
              gross
                  .interactor()
                  .map(ended -> net(interactor.program(), ended, interactor.limits())),
              gross.cpuUsAtLastOutput(),
              gross.solutionOutput());
        });
  }

  /** Whether a JVM passed the limit on memory with room in its heap, and so perhaps by garbage. */
  public static boolean deservesThrift(Program program, Measurements run) {
    return program.language().isJava() && Jvms.mayBeGarbage(run);
  }

  private Box box(Launch launch) {
    Program program = launch.program();
    Limits limits = launch.limits();
    if (program.language().isJava()) {
      return jvms.box(launch, JvmFlags.within(limits));
    }
    StartupCost startup = startup(program.language());
    long memoryKb = limits.memoryMb() * 1024;
    BoxLimits caps =
        new BoxLimits(
            (long) (limits.timeMs() * 1000 * OVERTIME) + startup.cpuUs(),
            wallLimitMs(limits) * 1000 + 2 * startup.cpuUs(),
            memoryKb + startup.memoryKb(),
            // Deeper than the limit, so that the stack is bound by memory alone.
            memoryKb + startup.memoryKb() + BoxLimits.DEFAULT_STACK_KB,
            limits.outputBytes(),
            memoryKb + REQUEST_SLACK_KB);
    Toolchain tools = compiler.toolchains().of(program.language());
    return launch.furnish().apply(program.box(tools, launch.arguments(), caps));
  }

  /** What starting a program costs in a language other than Java; nothing if it has no probe. */
  public StartupCost startup(Language language) {
    return cores.withOneCore(
        () ->
            startupByLanguage.computeIfAbsent(
                language.id(),
                id -> {
                  Toolchain tools = compiler.toolchains().of(language);
                  String name = Hash.ofParts(tools.identity(), tools.run(), language.probe());
                  return compiler
                      .probe(language)
                      .map(
                          probe ->
                              StartupCost.of(
                                  name, probe.box(tools, List.of(), IDLE_CAPS), sandbox, cache))
                      .orElse(new StartupCost(0, 0));
                }));
  }

  private Measurements net(Program program, Measurements gross, Limits limits) {
    if (program.language().isJava()) {
      return jvms.net(gross, limits);
    }
    long requestBytes = (limits.memoryMb() * 1024 + REQUEST_SLACK_KB) * 1024;
    boolean unloadable = gross.signal() != 0 && StaticData.bytes(program) >= requestBytes;
    return startup(program.language())
        .takenFrom(gross, unloadable ? Measurements.Stop.MEMORY : gross.stop());
  }

  /** A warm JVM whose whole life may use this share of one test's time, and all of its memory. */
  public WarmJvm startBatch(WarmProgram program, Limits limits, double shareOfTime) {
    return jvms.startBatch(program, limits, shareOfTime);
  }

  /** A warm JVM that lives as long as it is of use. Its runs never give a verdict. */
  WarmJvm startLasting(WarmProgram program, Limits limits) {
    return jvms.startLasting(program, limits);
  }

  public StartupCost startup(Limits limits) {
    return jvms.startup(limits);
  }

  Cores cores() {
    return cores;
  }
}
