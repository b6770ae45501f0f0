package dev.gauntlet.run;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;
import java.util.Optional;

/** How one run on a {@link ProgramServer} ended. */
public sealed interface ServerReply {
  /** The exit status and standard error of a run that exited by itself, if both are known. */
  default Optional<Measurements> exit() {
    return Optional.empty();
  }

  /**
   * The program ended with status 0.
   *
   * @param errors its standard error, or empty if that was too long to keep
   * @param usage what this run used, if it had a process of its own
   */
  record Finished(byte[] output, Optional<String> errors, Optional<Measurements> usage)
      implements ServerReply {
    @Override
    public Optional<Measurements> exit() {
      return errors.map(text -> exited(0, text));
    }

    /** What a forked run used, if it left half of this memory limit to spare. */
    public Optional<Measurements> usageWithinHalfOf(Limits limits) {
      return usage.filter(used -> used.memoryKb() <= limits.memoryMb() * 1024 / 2);
    }
  }

  /**
   * The program failed, and the server can run it again.
   *
   * @param cause the class of what was thrown, "signal N" or "exit code N"
   */
  record Crashed(String cause, @Override Optional<Measurements> exit) implements ServerReply {
    Crashed(int exitCode, Optional<String> errors) {
      this("exit code " + exitCode, errors.map(text -> exited(exitCode, text)));
    }

    public Crashed(String cause) {
      this(cause, Optional.empty());
    }
  }

  /** The program used up its CPU time. */
  record TimedOut() implements ServerReply {}

  /**
   * The server died, or cannot run this program faithfully. This says nothing about the program.
   */
  record Lost() implements ServerReply {}

  private static Measurements exited(int code, String errors) {
    return new Measurements(Measurements.Stop.NONE, code, 0, 0, 0, 0, errors);
  }
}
