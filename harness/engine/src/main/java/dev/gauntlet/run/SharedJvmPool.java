package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.limits.Limits;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Shared JVMs for one compiled program, started as threads need them and replaced when they die. It
 * is thread-safe.
 */
public final class SharedJvmPool implements AutoCloseable {
  /** A program that keeps losing its JVM is cheaper in a fresh process, so tries become rare. */
  private static final int MAX_LOSSES_IN_A_ROW = 3;

  private static final int RUNS_PER_RETRY = 16;

  private final Engine engine;
  private final SharedJvmProgram program;
  private final Limits limits;
  private final Deque<SharedJvm> idle = new ConcurrentLinkedDeque<>();
  private final AtomicInteger lossesInARow = new AtomicInteger();

  public SharedJvmPool(Engine engine, SharedJvmProgram program, Limits limits) {
    this.engine = engine;
    this.program = program;
    this.limits = limits;
  }

  /** Runs one of the program's main classes. After a loss, the caller uses a fresh process. */
  public SharedJvm.Reply run(String mainClass, List<String> arguments, Content input, long timeMs) {
    if (input.size() > SharedJvm.MAX_BYTES
        || (lossesInARow.get() >= MAX_LOSSES_IN_A_ROW
            && lossesInARow.incrementAndGet() % RUNS_PER_RETRY != 0)) {
      return new SharedJvm.Lost();
    }
    return engine
        .cores()
        .withOneCore(() -> runOnIdleJvm(mainClass, arguments, input.bytes(), timeMs));
  }

  private SharedJvm.Reply runOnIdleJvm(
      String mainClass, List<String> arguments, byte[] input, long timeMs) {
    SharedJvm spare = idle.pollFirst();
    SharedJvm jvm = spare != null ? spare : engine.processes().startPooled(program, limits);
    SharedJvm.Reply reply = jvm.run(mainClass, arguments, input, timeMs);
    if (reply instanceof SharedJvm.Finished || reply instanceof SharedJvm.Crashed) {
      lossesInARow.set(0);
      idle.addFirst(jvm);
    } else {
      lossesInARow.incrementAndGet();
      jvm.close();
    }
    return reply;
  }

  /** Ends the idle JVMs. The pool can be used again. */
  @Override
  public void close() {
    for (SharedJvm jvm = idle.poll(); jvm != null; jvm = idle.poll()) {
      jvm.close();
    }
  }
}
