package dev.gauntlet.grade;

import dev.gauntlet.report.Terminal;
import dev.gauntlet.status.Progress;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** A progress display that estimates the time left. In a log it prints a line now and then. */
public final class ProgressWithTimeLeft implements Progress {
  private static final long MIN_ESTIMATE_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** The first steps run in parallel and end together, so an estimate from them is too high. */
  private static final int MIN_ESTIMATE_STEPS = 4;

  private static final long LOG_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(15);

  private final Terminal terminal;
  private final LongSupplier clock;
  private String currentStage = "";
  private long startedAt;
  private long loggedAt;
  private boolean stopped;

  public ProgressWithTimeLeft(Terminal terminal, LongSupplier nanoClock) {
    this.terminal = terminal;
    this.clock = nanoClock;
  }

  /** Prints a final message. Work continues while the JVM exits, but its progress is not shown. */
  public synchronized void stop(String message) {
    stopped = true;
    terminal.note(message);
  }

  @Override
  public synchronized void show(String stage, long done, long total) {
    if (stopped) {
      return;
    }
    long now = clock.getAsLong();
    if (!stage.equals(currentStage)) {
      currentStage = stage;
      startedAt = now;
      loggedAt = now;
    }
    String left = "";
    if (done >= MIN_ESTIMATE_STEPS && done < total && now - startedAt >= MIN_ESTIMATE_NANOS) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds((now - startedAt) / done * (total - done)) + 1;
      left = ", about " + (seconds < 100 ? seconds + " s" : (seconds + 30) / 60 + " min") + " left";
    }
    terminal.show(stage + left, done, total);
    if (!terminal.live() && total > 0 && now - loggedAt >= LOG_INTERVAL_NANOS) {
      loggedAt = now;
      terminal.note(stage + ": " + done + " of " + total + left);
    }
  }
}
