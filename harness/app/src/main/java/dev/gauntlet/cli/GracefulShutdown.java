package dev.gauntlet.cli;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;

/** Lets a command finish its work after Ctrl-C or SIGTERM, and still exit with its own code. */
final class GracefulShutdown {
  private static final Duration DEFAULT_GRACE = Duration.ofSeconds(15);
  private static final int INTERRUPTED = 130;

  private GracefulShutdown() {}

  /** Runs a command, which is told when to stop. It must flush its output before it returns. */
  static int run(ToIntFunction<BooleanSupplier> command) {
    return run(DEFAULT_GRACE, command);
  }

  static int run(Duration grace, ToIntFunction<BooleanSupplier> command) {
    AtomicBoolean stopRequested = new AtomicBoolean();
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Thread hook =
        new Thread(
            () -> {
              stopRequested.set(true);
              exitCode.completeOnTimeout(INTERRUPTED, grace.toSeconds(), TimeUnit.SECONDS);
              Runtime.getRuntime().halt(exitCode.join());
            });
    Runtime.getRuntime().addShutdownHook(hook);
    int code = INTERRUPTED;
    try {
      code = command.applyAsInt(stopRequested::get);
      return code;
    } finally {
      exitCode.complete(code);
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and exits with the code.
      }
    }
  }
}
