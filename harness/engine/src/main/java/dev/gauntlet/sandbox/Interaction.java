package dev.gauntlet.sandbox;

import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A solution and an interactor, each in its box, whose bytes the harness passes on. So neither can
 * die of a broken pipe, and the end of input is handed on only from a side that ended well.
 * Whatever the other side then does is its own doing, and no verdict depends on which of them was
 * quicker.
 */
public final class Interaction {
  private static final long TICK_MS = 50;

  /** A runtime that only waits still uses a little CPU time, but less than this in a tick. */
  private static final long IDLE_CPU_US = 1000;

  /** How long an interactor must be idle to have dealt with all that a failed solution sent. */
  private static final long SETTLED_MS = 250;

  /** A side that closes its output and lives on this long has the end handed on nonetheless. */
  private static final long LINGER_MS = 1000;

  private static final int MAX_KEPT = 1 << 16;

  private final Side solution;
  private final Side interactor;
  private final CompletableFuture<Boolean> over = new CompletableFuture<>();

  Interaction(
      Process solution, long mostOutput, Process interactor, Predicate<Measurements> accepts) {
    this.solution = new Side(solution, mostOutput, Measurements::succeeded);
    this.interactor = new Side(interactor, Long.MAX_VALUE, accepts);
  }

  /** When both have waited for {@code mostIdleMs} in all, the solution has run out of time. */
  InteractionResult hold(long mostIdleMs) {
    Thread relay = start(() -> solution.relayTo(interactor));
    start(() -> interactor.relayTo(solution));
    start(solution::listen);
    start(interactor::listen);
    boolean heard;
    boolean stalled = false;
    try {
      if (!until(() -> solution.end.isDone() || interactor.endedBadly(), mostIdleMs)) {
        stalled = true;
        solution.stop(Measurements.Stop.WALL);
        heard = interactor.end.isDone();
      } else {
        heard = until(interactor.end::isDone, solution.endedBadly() ? SETTLED_MS : mostIdleMs);
      }
    } finally {
      solution.stop(Measurements.Stop.NONE);
      interactor.stop(Measurements.Stop.WALL);
      over.complete(true);
      Sandbox.await(solution.process);
      Sandbox.await(interactor.process);
    }
    try {
      relay.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    // Killing the interactor can free a stalled solution to end by itself before it is killed too.
    Measurements ended =
        stalled
            ? solution.measurements().stoppedBy(Measurements.Stop.WALL)
            : solution.measurements();
    return new InteractionResult(
        ended,
        heard || ended.succeeded() ? Optional.of(interactor.measurements()) : Optional.empty(),
        solution.cpuUsAtLastOutput,
        solution.kept.toByteArray());
  }

  /** False if both sides were idle for that long in all before the condition came to hold. */
  private boolean until(BooleanSupplier condition, long mostIdleMs) {
    long idleMs = 0;
    while (!condition.getAsBoolean()) {
      if (idleMs >= mostIdleMs) {
        return false;
      }
      long cpuUs = solution.cpuUs + interactor.cpuUs;
      long started = System.nanoTime();
      CompletableFuture<?>[] running =
          Stream.of(solution.end, interactor.end)
              .filter(end -> !end.isDone())
              .toArray(CompletableFuture<?>[]::new);
      if (!condition.getAsBoolean()) {
        waitFor(CompletableFuture.anyOf(running), 2 * TICK_MS);
      }
      if (solution.cpuUs + interactor.cpuUs - cpuUs < 2 * IDLE_CPU_US) {
        // A pause of the harness itself is not the programs' idleness.
        idleMs += Math.min(2 * TICK_MS, (System.nanoTime() - started) / 1_000_000);
      }
    }
    return true;
  }

  private static void waitFor(CompletableFuture<?> event, long mostMs) {
    event
        .handle((value, failure) -> true)
        .completeOnTimeout(false, mostMs, TimeUnit.MILLISECONDS)
        .join();
  }

  private static Thread start(Runnable work) {
    Thread thread = new Thread(work, "dialogue");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private final class Side {
    private final Process process;
    private final long mostOutput;
    private final Predicate<Measurements> well;
    private final long started = System.nanoTime();
    private final CompletableFuture<Measurements> end = new CompletableFuture<>();
    private final CompletableFuture<Measurements.Stop> stopped = new CompletableFuture<>();
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private volatile long cpuUs;
    private volatile long cpuUsAtLastOutput;
    private volatile boolean flooded;

    Side(Process process, long mostOutput, Predicate<Measurements> well) {
      this.process = process;
      this.mostOutput = mostOutput;
      this.well = well;
    }

    /** The box dies at its next pulse, which is answered by cutting the lifeline. */
    void stop(Measurements.Stop why) {
      stopped.complete(why);
    }

    boolean endedBadly() {
      return end.isDone() && !well.test(measurements());
    }

    /** A flood counts even if the program had ended before all of it was read. */
    Measurements measurements() {
      try {
        Measurements run = end.join();
        return flooded ? run.stoppedBy(Measurements.Stop.OUTPUT) : run;
      } catch (CompletionException e) {
        throw e.getCause() instanceof JudgeFailureException fault ? fault : e;
      }
    }

    void listen() {
      try (InputStream report = process.getErrorStream()) {
        end.complete(
            ReportReader.read(
                report,
                usedUs -> {
                  cpuUs = usedUs;
                  return !stopped.isDone();
                }));
      } catch (IOException | RuntimeException e) {
        if (stopped.isDone()) {
          end.complete(
              new Measurements(
                  stopped.join(), 0, 0, cpuUs, (System.nanoTime() - started) / 1000, 0, ""));
        } else {
          end.completeExceptionally(
              e instanceof IOException io
                  ? new JudgeFailureException("lost the sandbox's report", io, "")
                  : e);
        }
      }
    }

    void relayTo(Side other) {
      OutputStream sink = other.process.getOutputStream();
      try (InputStream source = process.getInputStream()) {
        byte[] buffer = new byte[1 << 16];
        boolean listening = true;
        long total = 0;
        for (int got = source.read(buffer); got >= 0; got = source.read(buffer)) {
          total += got;
          if (total > mostOutput) {
            flooded = true;
            stop(Measurements.Stop.OUTPUT);
            continue;
          }
          cpuUsAtLastOutput = listening ? cpuUs : cpuUsAtLastOutput;
          kept.write(buffer, 0, Math.min(got, MAX_KEPT - kept.size()));
          listening = listening && pass(buffer, got, sink);
        }
      } catch (IOException e) {
        end.completeExceptionally(
            new JudgeFailureException("lost a program's output", e, "Run the command again."));
      }
      waitFor(end, LINGER_MS);
      if (end.isCompletedExceptionally() || stopped.isDone() || endedBadly()) {
        over.join();
        Sandbox.await(other.process);
      }
      Sandbox.closeQuietly(sink);
    }

    private static boolean pass(byte[] bytes, int length, OutputStream sink) {
      try {
        sink.write(bytes, 0, length);
        sink.flush();
        return true;
      } catch (IOException nobodyListens) {
        return false;
      }
    }
  }
}
