package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.program.Program;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The server pools of some of a problem's own programs. A pool keeps the limits of its first run.
 * It is thread-safe, and can be used again after it is closed.
 */
public final class ToolServers implements AutoCloseable {
  private final Engine engine;

  /** All Java generators of a folder have the same compiled code, and so share one pool. */
  private final Map<String, Optional<ServerPool>> pools = new ConcurrentHashMap<>();

  public ToolServers(Engine engine) {
    this.engine = engine;
  }

  /** Runs a program once. The reply is a loss if the program or the isolation allows no server. */
  public ServerReply run(Isolation isolation, Launch launch, Content input, long timeMs) {
    Program program = launch.program();
    String key =
        isolation + program.code().hash() + (program.language().isJava() ? "" : program.entry());
    return pools
        .computeIfAbsent(key, any -> ServerPool.forTool(engine, isolation, launch))
        .map(pool -> pool.run(program.entry(), launch.arguments(), input, timeMs))
        .orElseGet(ServerReply.Lost::new);
  }

  @Override
  public void close() {
    pools.values().forEach(pool -> pool.ifPresent(ServerPool::close));
  }
}
