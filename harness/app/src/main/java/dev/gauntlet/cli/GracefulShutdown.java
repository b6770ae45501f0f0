package dev.gauntlet.cli;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;

/** Lets a command answer Ctrl-C or SIGTERM by winding up, and still exit with its own code. */
final class GracefulShutdown {
  private static final Duration DEFAULT_GRACE = Duration.ofSeconds(15);
  private static final int INTERRUPTED = 130;

  private volatile boolean asked;

  private GracefulShutdown() {}

  /** The command must have printed and flushed everything by the time that it returns. */
  static int run(ToIntFunction<BooleanSupplier> command) {
    return run(DEFAULT_GRACE, command);
  }

  static int run(Duration grace, ToIntFunction<BooleanSupplier> command) {
    GracefulShutdown interruption = new GracefulShutdown();
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Thread hook =
        new Thread(
            () -> {
              interruption.asked = true;
              Runtime.getRuntime()
                  .halt(
                      exitCode
                          .completeOnTimeout(INTERRUPTED, grace.toSeconds(), TimeUnit.SECONDS)
                          .join());
            });
    Runtime.getRuntime().addShutdownHook(hook);
    int code = INTERRUPTED;
    try {
      code = command.applyAsInt(() -> interruption.asked);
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
