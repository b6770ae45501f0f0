package dev.gauntlet.grade;

import dev.gauntlet.report.Terminal;
import dev.gauntlet.status.Progress;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Adds the time left to a stage's progress. A log, which has no progress line, gets plain lines.
 */
public final class ProgressWithTimeLeft implements Progress {
  private static final long FIRST_GUESS_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** The first few steps run side by side, so each seems to take as long as all. */
  private static final int FIRST_GUESS_STEPS = 4;

  private static final long LOG_NANOS = TimeUnit.SECONDS.toNanos(15);

  private final Terminal terminal;
  private final LongSupplier clock;
  private String current = "";
  private long startedAt;
  private long loggedAt;
  private boolean stopped;

  public ProgressWithTimeLeft(Terminal terminal, LongSupplier nanoClock) {
    this.terminal = terminal;
    this.clock = nanoClock;
  }

  /** Says a last word. Work goes on while the JVM exits, and must not draw below it. */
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
    if (!stage.equals(current)) {
      current = stage;
      startedAt = now;
      loggedAt = now;
    }
    String left = "";
    if (done >= FIRST_GUESS_STEPS && done < total && now - startedAt >= FIRST_GUESS_NANOS) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds((now - startedAt) / done * (total - done)) + 1;
      left = ", about " + (seconds < 100 ? seconds + " s" : (seconds + 30) / 60 + " min") + " left";
    }
    terminal.show(stage + left, done, total);
    if (!terminal.live() && total > 0 && now - loggedAt >= LOG_NANOS) {
      loggedAt = now;
      terminal.note(stage + ": " + done + " of " + total + left);
    }
  }
}
