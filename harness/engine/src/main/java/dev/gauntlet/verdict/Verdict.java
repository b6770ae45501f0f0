package dev.gauntlet.verdict;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;

public enum Verdict {
  AC("Accepted"),
  WA("Wrong answer"),
  TLE("Time limit exceeded"),
  MLE("Memory limit exceeded"),
  OLE("Output limit exceeded"),
  RTE("Run-time error"),
  CE("Compile error"),
  /** A fault of the judge, which is never the solution's. */
  JE("Judge error");

  private final String title;

  Verdict(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /**
   * The verdict of one run, and the one place for their precedence. A limit comes before a crash,
   * since being stopped at a limit looks like a crash; the output counts only after a clean end.
   */
  public static Verdict of(Measurements run, Limits limits, boolean outputIsRight) {
    return switch (run.stop()) {
      case MEMORY -> MLE;
      case OUTPUT, FOLDER -> OLE;
      case THREADS -> RTE;
      case CPU, WALL -> TLE;
      case NONE -> {
        if (run.cpuUs() > limits.timeMs() * 1000) {
          yield TLE;
        }
        if (!run.succeeded()) {
          yield RTE;
        }
        yield outputIsRight ? AC : WA;
      }
    };
  }
}
