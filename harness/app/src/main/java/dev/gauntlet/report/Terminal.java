package dev.gauntlet.report;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.Progress;
import dev.gauntlet.verdict.Verdict;
import java.io.PrintStream;
import java.util.Map;

/**
 * Where a command talks: results on standard output, progress and errors on standard error. Colour
 * and the progress line appear only on a terminal. Thread-safe.
 */
public final class Terminal implements Progress {
  private static final int BAR = 20;
  private static final int MAX_STAGE = 76;
  private static final long REDRAW_NANOS = 100_000_000;

  private final PrintStream out;
  private final PrintStream err;
  private final boolean colour;
  private final boolean live;
  private boolean showing;
  private long drawnAt;

  public Terminal(
      PrintStream out,
      PrintStream err,
      boolean outIsTerminal,
      boolean errIsTerminal,
      Map<String, String> environment) {
    boolean capable = !environment.getOrDefault("TERM", "dumb").equals("dumb");
    this.out = out;
    this.err = err;
    this.colour = outIsTerminal && capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
    this.live = errIsTerminal && capable;
  }

  /** Whether progress is shown. */
  public boolean live() {
    return live;
  }

  /** Standard output itself, for data. */
  public synchronized PrintStream out() {
    clearProgress();
    return out;
  }

  /** A line of results. Text from elsewhere must have been through {@link SafeText}. */
  public synchronized void println(String line) {
    clearProgress();
    out.print(CiEscaping.text(line) + "\n");
    out.flush();
  }

  /** A line that a CI runner is meant to obey. It reads both streams. */
  public synchronized void workflowCommand(String line, boolean onStandardError) {
    clearProgress();
    PrintStream stream = onStandardError ? err : out;
    stream.print(line + "\n");
    stream.flush();
  }

  /** A line on standard error, made safe here. */
  public synchronized void note(String text) {
    clearProgress();
    err.print(CiEscaping.text(SafeText.lines(Passwords.hidden(text))) + "\n");
    err.flush();
  }

  @Override
  public synchronized void show(String stage, long done, long total) {
    long now = System.nanoTime();
    if (!live || (showing && now - drawnAt < REDRAW_NANOS && done > 0)) {
      return;
    }
    String line = SafeText.line(stage);
    if (total > 0) {
      int filled = (int) (Math.min(done, total) * BAR / total);
      String bar = " [" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + done + "/" + total;
      line = SafeText.clip(line, MAX_STAGE - bar.length()) + bar;
    }
    err.print("\r" + SafeText.clip(line, MAX_STAGE) + "\033[K");
    err.flush();
    showing = true;
    drawnAt = now;
  }

  public synchronized void clearProgress() {
    if (showing) {
      err.print("\r\033[K");
      err.flush();
      showing = false;
    }
  }

  public String paint(Verdict verdict, String text) {
    return switch (verdict) {
      case AC -> good(text);
      case JE -> styled("1;35", text);
      default -> bad(text);
    };
  }

  public String good(String text) {
    return styled("1;32", text);
  }

  public String bad(String text) {
    return styled("1;31", text);
  }

  public String wary(String text) {
    return styled("33", text);
  }

  public String bold(String text) {
    return styled("1", text);
  }

  private String styled(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
