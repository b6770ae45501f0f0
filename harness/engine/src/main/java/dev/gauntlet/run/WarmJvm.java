package dev.gauntlet.run;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.ServerBox;
import dev.gauntlet.sandbox.ServerChannel;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One sandboxed JVM that runs one program on input after input. For one thread at a time. */
public final class WarmJvm implements AutoCloseable {
  /** Inputs and outputs pass through memory, so larger ones go cold. */
  public static final int MAX_BYTES = 8 << 20;

  private static final int REPLY_MARK = 0x5741524d;
  private static final int SPOILT = 2;
  private static final long STARTUP_CPU_MS = 150;

  /** A write is nearly free here and a system call when cold, so a batch allows only a few. */
  private static final int WRITES_PER_MS = 20;

  private final ServerBox server;
  private final WarmProgram program;
  private final Limits limits;
  private final UnaryOperator<Measurements> net;
  private boolean introduced;

  /**
   * A run that ended and left the JVM fit for another.
   *
   * @param failure the class of what was thrown, or "exit code N"; empty after a clean run
   */
  public record Reply(String failure, byte[] output) {
    public boolean clean() {
      return failure.isEmpty();
    }
  }

  WarmJvm(ServerBox server, WarmProgram program, Limits limits, UnaryOperator<Measurements> net) {
    this.server = server;
    this.program = program;
    this.limits = limits;
    this.net = net;
  }

  /**
   * Empty if the run told nothing, after which the JVM is of no more use.
   *
   * @param lasting whether loaded classes may be kept, which a batch does not allow
   */
  public Optional<Reply> run(
      String mainClass, List<String> arguments, byte[] input, boolean lasting) {
    int mostOutput = (int) Math.min(limits.outputBytes(), MAX_BYTES);
    return server.ask(
        limits.timeMs() + (introduced ? 0 : STARTUP_CPU_MS),
        ProcessRunner.wallLimitMs(limits),
        wire -> {
          if (!introduced) {
            WarmProgram.Load load = lasting ? program.forSpeed() : program.forVerdicts();
            wire.out().writeBoolean(load.keep());
            wire.writeText(load.reset());
            wire.out().writeBoolean(program.usesThreads());
            wire.out().writeInt(mostOutput);
            wire.out()
                .writeInt(lasting ? Integer.MAX_VALUE : (int) limits.timeMs() * WRITES_PER_MS);
            wire.writeFiles(load.classes());
            introduced = true;
          }
          wire.beginRequest();
          wire.writeText(mainClass);
          wire.writeTexts(arguments);
          wire.writeBytes(input);
          wire.out().flush();
          return readReply(wire, mostOutput);
        });
  }

  private static Reply readReply(ServerChannel wire, int mostOutput) throws IOException {
    if (wire.in().readInt() != REPLY_MARK || wire.in().readByte() == SPOILT) {
      throw new IOException("the run was spoilt");
    }
    return new Reply(wire.readText(1 << 16), wire.readBytes(mostOutput));
  }

  /** The CPU time used so far, start-up included, a little late. */
  public long cpuMs() {
    return server.cpuUs() / 1000;
  }

  /** Lets the JVM end by itself, and gives what its whole life used if it did so with status 0. */
  public Optional<Measurements> finish() {
    try {
      return Optional.of(net.apply(server.finish(ProcessRunner.wallLimitMs(limits))))
          .filter(Measurements::succeeded);
    } catch (JudgeFailureException unseen) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    server.close();
  }
}
