package dev.gauntlet.sandbox;

import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One run of a solution against an interactor, each in its own box.
 *
 * <p>The harness copies the bytes between them, so neither can die of a broken pipe. It passes the
 * end of input on only from a side that succeeded. One side's failure therefore cannot cause a
 * failure of the other, and the verdict does not depend on which of them ends first.
 */
final class Interaction {
  /** Two heartbeats, so that each poll sees a new CPU time. */
  private static final long POLL_MS = 100;

  /** A runtime that only waits still uses some CPU time, but less than this between two polls. */
  private static final long MAX_IDLE_CPU_US = 2000;

  /** An interactor that is idle for this long has processed everything that it was sent. */
  private static final long SETTLED_MS = 250;

  /** If a side closes its output and keeps running, the end of input is passed on after this. */
  private static final long LINGER_MS = 1000;

  private static final int MAX_KEPT_OUTPUT_BYTES = 1 << 16;

  private final Side solution;
  private final Side interactor;
  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();

  Interaction(
      ServerBox solution,
      long maxOutputBytes,
      ServerBox interactor,
      Predicate<Measurements> accepts) {
    this.solution = new Side(solution, maxOutputBytes, Measurements::succeeded);
    this.interactor = new Side(interactor, Long.MAX_VALUE, accepts);
  }

  /** The solution runs out of time once both sides have been idle for {@code maxIdleMs} in all. */
  InteractionResult run(long maxIdleMs) {
    CompletableFuture<Void> solutionCopied =
        Cores.inBackground("solution-output", () -> solution.copyTo(interactor));
    CompletableFuture<Void> unused =
        Cores.inBackground("interactor-output", () -> interactor.copyTo(solution));
    boolean stalled;
    boolean interactorEnded;
    try {
      stalled = !await(() -> solution.hasEnded() || interactor.hasFailed(), maxIdleMs);
      if (stalled) {
        solution.box.kill(Measurements.Stop.WALL);
        interactorEnded = interactor.hasEnded();
      } else {
        interactorEnded =
            await(interactor::hasEnded, solution.hasFailed() ? SETTLED_MS : maxIdleMs);
      }
    } finally {
      solution.box.kill(Measurements.Stop.NONE);
      interactor.box.kill(Measurements.Stop.WALL);
      finished.complete(true);
      solution.box.awaitExit();
      interactor.box.awaitExit();
    }
    solutionCopied.join();
    // Killing the interactor can let a stalled solution end by itself before it is killed too.
    Measurements run =
        stalled
            ? solution.measurements().stoppedBy(Measurements.Stop.WALL)
            : solution.measurements();
    return new InteractionResult(
        run,
        interactorEnded || run.succeeded()
            ? Optional.of(interactor.measurements())
            : Optional.empty(),
        solution.cpuUsAtLastOutput,
        solution.output.toByteArray());
  }

  /** Waits for a condition. Returns false if both sides were idle for that long in all first. */
  private boolean await(BooleanSupplier condition, long maxIdleMs) {
    long idleMs = 0;
    while (!condition.getAsBoolean()) {
      if (idleMs >= maxIdleMs) {
        return false;
      }
      long cpuUsBefore = totalCpuUs();
      long startedNanos = System.nanoTime();
      CompletableFuture<?>[] running =
          Stream.of(solution.box.end(), interactor.box.end())
              .filter(end -> !end.isDone())
              .toArray(CompletableFuture<?>[]::new);
      if (!condition.getAsBoolean()) {
        waitFor(CompletableFuture.anyOf(running), POLL_MS);
      }
      if (totalCpuUs() - cpuUsBefore < MAX_IDLE_CPU_US) {
        // A longer wait means that the harness itself was paused, which is not the programs' fault.
        idleMs += Math.min(POLL_MS, (System.nanoTime() - startedNanos) / 1_000_000);
      }
    }
    return true;
  }

  private long totalCpuUs() {
    return solution.box.cpuUs() + interactor.box.cpuUs();
  }

  private static void waitFor(CompletableFuture<?> event, long maxMs) {
    event
        .handle((value, failure) -> true)
        .completeOnTimeout(false, maxMs, TimeUnit.MILLISECONDS)
        .join();
  }

  /** The solution or the interactor. */
  private final class Side {
    private final ServerBox box;
    private final long maxOutputBytes;
    private final Predicate<Measurements> isSuccess;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private volatile long cpuUsAtLastOutput;
    private volatile boolean overOutputLimit;

    Side(ServerBox box, long maxOutputBytes, Predicate<Measurements> isSuccess) {
      this.box = box;
      this.maxOutputBytes = maxOutputBytes;
      this.isSuccess = isSuccess;
    }

    boolean hasEnded() {
      return box.end().isDone();
    }

    boolean hasFailed() {
      return hasEnded() && !isSuccess.test(measurements());
    }

    /** Too much output counts even if the program ended before the harness had read all of it. */
    Measurements measurements() {
      Measurements run = Cores.join(box.end());
      return overOutputLimit ? run.stoppedBy(Measurements.Stop.OUTPUT) : run;
    }

    void copyTo(Side other) {
      try (InputStream source = box.channel().in()) {
        byte[] buffer = new byte[1 << 16];
        boolean otherReads = true;
        long total = 0;
        for (int got = source.read(buffer); got >= 0; got = source.read(buffer)) {
          total += got;
          if (total > maxOutputBytes) {
            overOutputLimit = true;
            box.kill(Measurements.Stop.OUTPUT);
            continue;
          }
          output.write(buffer, 0, Math.min(got, MAX_KEPT_OUTPUT_BYTES - output.size()));
          if (otherReads) {
            cpuUsAtLastOutput = box.cpuUs();
            otherReads = other.receive(buffer, got);
          }
        }
      } catch (IOException e) {
        box.end()
            .completeExceptionally(
                new JudgeFailureException(
                    "cannot read a program's output", e, "Run the command again."));
      }
      waitFor(box.end(), LINGER_MS);
      if (box.end().isCompletedExceptionally() || box.isKilled() || hasFailed()) {
        finished.join();
        other.box.awaitExit();
      }
      other.box.closeInput();
    }

    /** Returns false if this side has closed its input. */
    private boolean receive(byte[] bytes, int length) {
      try {
        box.channel().out().write(bytes, 0, length);
        box.channel().out().flush();
        return true;
      } catch (IOException closed) {
        return false;
      }
    }
  }
}
