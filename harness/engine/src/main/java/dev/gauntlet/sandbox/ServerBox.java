package dev.gauntlet.sandbox;

import dev.gauntlet.status.JudgeFailureException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * A box that answers one request at a time. The launcher's pulse is its clock: a request that takes
 * too long is ended by cutting the lifeline, which kills the box.
 */
public final class ServerBox implements AutoCloseable {
  private final Process process;
  private final ServerChannel wire;
  private final CompletableFuture<Measurements> end = new CompletableFuture<>();
  private volatile @Nullable Deadline deadline;
  private volatile Measurements.Stop overrun = Measurements.Stop.NONE;
  private volatile boolean closing;
  private volatile long cpuUs;

  /** Writes a request, flushes it, and reads the reply. */
  @FunctionalInterface
  public interface Exchange<T> {
    T over(ServerChannel wire) throws IOException;
  }

  private record Deadline(long cpuUs, long nanoTime) {}

  ServerBox(Process process) {
    this.process = process;
    this.wire =
        new ServerChannel(
            new DataOutputStream(process.getOutputStream()),
            new DataInputStream(process.getInputStream()));
    Thread listener = new Thread(this::listen, "box-pulse");
    listener.setDaemon(true);
    listener.start();
  }

  /** Empty if the box died, overran or talked nonsense; then it is of no more use. */
  public <T> Optional<T> ask(long mostCpuMs, long mostWallMs, Exchange<T> exchange) {
    deadline = new Deadline(cpuUs + mostCpuMs * 1000, System.nanoTime() + mostWallMs * 1_000_000);
    try {
      return Optional.of(exchange.over(wire));
    } catch (IOException e) {
      return Optional.empty();
    } finally {
      deadline = null;
    }
  }

  /** The CPU time of the whole box at its last pulse. */
  public long cpuUs() {
    return cpuUs;
  }

  /** CPU or WALL if the box was killed for a request that took too long. */
  public Measurements.Stop overrun() {
    return overrun;
  }

  /** Ends the requests and waits for the program to end by itself. Throws if it was not seen to. */
  public Measurements finish(long mostWallMs) {
    deadline = new Deadline(Long.MAX_VALUE, System.nanoTime() + mostWallMs * 1_000_000);
    Sandbox.closeQuietly(wire.out());
    try {
      return end.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof JudgeFailureException fault ? fault : e;
    }
  }

  /** Kills the box if it still runs, and returns once nothing of it is left. */
  @Override
  public void close() {
    closing = true;
    Sandbox.closeQuietly(wire.out());
    Sandbox.await(process);
  }

  private void listen() {
    try (InputStream report = process.getErrorStream()) {
      end.complete(ReportReader.read(report, this::pulse));
    } catch (IOException e) {
      end.completeExceptionally(new JudgeFailureException("lost the sandbox's report", e, ""));
    } catch (RuntimeException e) {
      end.completeExceptionally(e);
    }
  }

  private boolean pulse(long usedUs) {
    cpuUs = usedUs;
    Deadline due = deadline;
    if (due != null && usedUs > due.cpuUs()) {
      overrun = Measurements.Stop.CPU;
    } else if (due != null && System.nanoTime() - due.nanoTime() > 0) {
      overrun = Measurements.Stop.WALL;
    }
    return !closing && overrun == Measurements.Stop.NONE;
  }
}
