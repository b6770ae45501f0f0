package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.program.Program;
import dev.gauntlet.sandbox.Cores;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * The servers for one compiled program: shared JVMs for Java, and fork servers for any other
 * language. They start as threads need them, and are replaced when they die. It is thread-safe.
 */
public final class ServerPool implements AutoCloseable {
  /** A program that keeps losing its server is cheaper in a fresh process, so tries become rare. */
  private static final int MAX_LOSSES_IN_A_ROW = 3;

  private static final int RUNS_PER_RETRY = 16;

  private final Cores cores;
  private final Supplier<ProgramServer> newServer;
  private final Deque<IdleServer> idle = new ConcurrentLinkedDeque<>();
  private final AtomicInteger lossesInARow = new AtomicInteger();

  private record IdleServer(ProgramServer server, Thread lastUser) {}

  private ServerPool(Cores cores, Supplier<ProgramServer> newServer) {
    this.cores = cores;
    this.newServer = newServer;
  }

  /**
   * The servers that search for a solution's failures. Returns empty if every run needs a fresh
   * process. The launch's arguments are not used.
   */
  public static Optional<ServerPool> forSolution(
      Engine engine, Isolation isolation, Launch launch) {
    return of(engine, isolation, launch, false);
  }

  /**
   * The fork servers that may accept a solution's test. They never link it statically, because a
   * read past an array can crash in one build and not in the other.
   */
  public static ServerPool forVerdicts(Engine engine, Launch launch) {
    return ofForkServers(engine, new StaticBuild(launch.program(), Optional::empty), launch);
  }

  /**
   * As {@link #forSolution}, for one of a problem's own programs. Nothing checks its output, so it
   * shares a JVM only if that is known to be safe.
   */
  public static Optional<ServerPool> forTool(Engine engine, Isolation isolation, Launch launch) {
    return of(engine, isolation, launch, true);
  }

  private static Optional<ServerPool> of(
      Engine engine, Isolation isolation, Launch launch, boolean isTool) {
    Program program = launch.program();
    if (program.language().isJava() && isolation != Isolation.FRESH_PROCESS) {
      return SharedJvmProgram.of(program)
          .filter(shared -> !isTool || shared.callsOnlyStatelessCode())
          .map(
              shared ->
                  new ServerPool(
                      engine.cores(), () -> engine.processes().startPooled(shared, launch)));
    }
    if (isolation != Isolation.FORK_SERVER) {
      return Optional.empty();
    }
    StaticBuild builds = new StaticBuild(program, () -> engine.compiler().linkStatically(program));
    return Optional.of(ofForkServers(engine, builds, launch));
  }

  private static ServerPool ofForkServers(Engine engine, StaticBuild builds, Launch launch) {
    return new ServerPool(engine.cores(), () -> engine.processes().newForkServer(builds, launch));
  }

  /** Runs the program once. After a loss, the caller uses a fresh process. */
  public ServerReply run(String entry, List<String> arguments, Content input, long timeMs) {
    if (input.size() > ProgramServer.MAX_BYTES
        || (lossesInARow.get() >= MAX_LOSSES_IN_A_ROW
            && lossesInARow.incrementAndGet() % RUNS_PER_RETRY != 0)) {
      return new ServerReply.Lost();
    }
    return cores.withOneCore(() -> runOnIdleServer(entry, arguments, input.bytes(), timeMs));
  }

  private ServerReply runOnIdleServer(
      String entry, List<String> arguments, byte[] input, long timeMs) {
    ProgramServer server = takeServer();
    ServerReply reply = server.run(entry, arguments, input, timeMs);
    if (reply instanceof ServerReply.Finished || reply instanceof ServerReply.Crashed) {
      lossesInARow.set(0);
      idle.addFirst(new IdleServer(server, Thread.currentThread()));
    } else {
      lossesInARow.incrementAndGet();
      server.close();
    }
    return reply;
  }

  /**
   * A thread keeps to the server that it used last. The kernel then leaves the two on one core, and
   * neither has to wake another core or fill its caches.
   */
  private ProgramServer takeServer() {
    Thread thread = Thread.currentThread();
    return idle.stream()
        .filter(one -> one.lastUser().equals(thread))
        .findFirst()
        .filter(idle::remove)
        .or(() -> Optional.ofNullable(idle.pollFirst()))
        .map(IdleServer::server)
        .orElseGet(newServer);
  }

  /** Ends the idle servers. The pool can be used again. */
  @Override
  public void close() {
    for (IdleServer one = idle.poll(); one != null; one = idle.poll()) {
      one.server().close();
    }
  }
}
