package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.program.Program;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/**
 * The server pools of some of a problem's own programs. It is thread-safe, and can be used again
 * after it is closed.
 */
public final class ToolServers implements AutoCloseable {
  private final BiFunction<Isolation, Launch, Optional<ServerPool>> newPool;
  private final Map<List<Object>, Optional<ServerPool>> pools = new ConcurrentHashMap<>();

  private ToolServers(BiFunction<Isolation, Launch, Optional<ServerPool>> newPool) {
    this.newPool = newPool;
  }

  /** The fastest servers, for runs that a fresh process repeats before they count. */
  public static ToolServers fastest(Engine engine) {
    return new ToolServers((isolation, launch) -> ServerPool.forTool(engine, isolation, launch));
  }

  /** Only fork servers that run a program's ordinary build, for runs that are not repeated. */
  public static ToolServers exact(Engine engine) {
    return new ToolServers(
        (isolation, launch) ->
            isolation == Isolation.FORK_SERVER && !launch.program().language().isJava()
                ? Optional.of(ServerPool.forVerdicts(engine, launch))
                : Optional.empty());
  }

  /** Runs a program once. The reply is a loss if the program or the isolation allows no server. */
  public ServerReply run(Isolation isolation, Launch launch, Content input, long timeMs) {
    Program program = launch.program();
    // All Java generators of a folder have the same compiled code, and so share one pool.
    String entry = program.language().isJava() ? "" : program.entry();
    return pools
        .computeIfAbsent(
            List.of(isolation, program.code().hash(), entry, launch.limits()),
            any -> newPool.apply(isolation, launch))
        .map(pool -> pool.run(program.entry(), launch.arguments(), input, timeMs))
        .orElseGet(ServerReply.Lost::new);
  }

  @Override
  public void close() {
    pools.values().forEach(pool -> pool.ifPresent(ServerPool::close));
  }
}
