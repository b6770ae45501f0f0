package dev.gauntlet.run;

import dev.gauntlet.cache.Content;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Warm JVMs for one compiled program, started as threads need them and replaced when they die.
 * Whenever it has no reply to give, the caller runs the program cold. Thread-safe.
 */
public final class WarmPool implements AutoCloseable {
  /** A program that keeps spoiling its JVM is cheaper to run cold, so warm tries then grow rare. */
  private static final int LOSSES_BEFORE_COLD = 3;

  private static final int COLD_RUNS_PER_TRY = 16;

  private final ProcessRunner runner;
  private final Optional<WarmProgram> program;
  private final Limits limits;
  private final Deque<WarmJvm> idle = new ConcurrentLinkedDeque<>();
  private final AtomicInteger lossesInARow = new AtomicInteger();

  WarmPool(ProcessRunner runner, Optional<WarmProgram> program, Limits limits) {
    this.runner = runner;
    this.program = program;
    this.limits = limits;
  }

  /** The program must be the pool's own, though it may start at another main class. */
  public Optional<WarmJvm.Reply> run(Program entry, List<String> arguments, Content input) {
    if (program.isEmpty() || input.size() > WarmJvm.MAX_BYTES) {
      return Optional.empty();
    }
    if (lossesInARow.get() >= LOSSES_BEFORE_COLD
        && lossesInARow.incrementAndGet() % COLD_RUNS_PER_TRY != 0) {
      return Optional.empty();
    }
    return runner.cores().withOneCore(() -> runWarm(entry.entry(), arguments, input.bytes()));
  }

  private Optional<WarmJvm.Reply> runWarm(String mainClass, List<String> arguments, byte[] input) {
    WarmJvm spare = idle.pollFirst();
    WarmJvm jvm = spare != null ? spare : runner.startLasting(program.orElseThrow(), limits);
    Optional<WarmJvm.Reply> reply = jvm.run(mainClass, arguments, input, true);
    if (reply.isPresent()) {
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
    for (WarmJvm jvm = idle.poll(); jvm != null; jvm = idle.poll()) {
      jvm.close();
    }
  }
}
