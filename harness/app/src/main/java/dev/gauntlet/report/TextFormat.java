package dev.gauntlet.report;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.verdict.Verdict;

/** Small pieces of text that several reports share. */
public final class TextFormat {
  private TextFormat() {}

  /** Returns "1 test" or "2 tests". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  /** Returns the time and memory limits, as in "1 s, 256 MB". */
  public static String limits(Limits limits) {
    return limits.time() + ", " + limits.memoryMb() + " MB";
  }

  /** Returns a verdict with its title, as in "WA Wrong answer". */
  public static String verdict(Verdict verdict) {
    return verdict + " " + verdict.title();
  }
}
