package dev.gauntlet.verdict;

import static org.apiguardian.api.API.Status.INTERNAL;
import static org.apiguardian.api.API.Status.STABLE;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;
import org.apiguardian.api.API;

/** What the judge decided about a test or a solution. */
@API(status = STABLE)
public enum Verdict {
  AC("Accepted"),
  WA("Wrong answer"),
  TLE("Time limit exceeded"),
  MLE("Memory limit exceeded"),
  OLE("Output limit exceeded"),
  RTE("Run-time error"),
  CE("Compile error"),
  /** The judge or its host failed. This is never the solution's fault. */
  JE("Judge error");

  private final String title;

  Verdict(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The verdict of a run if its output is right. Only an AC here needs the checker. */
  @API(status = INTERNAL)
  public static Verdict beforeChecking(Measurements run, Limits limits) {
    return of(run, limits, true);
  }

  /**
   * The verdict of one run, and the one place for their precedence. A limit comes before a crash,
   * since being stopped at a limit looks like a crash; the output counts only after an exit with
   * status 0.
   */
  @API(status = INTERNAL)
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
