package dev.gauntlet.cli;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.grade.GradingRun;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.language.Languages;

/**
 * Loads classes on a second core while the first parses the command line. A new JVM is slow at
 * whatever it does for the first time, so this runs code that the command will need and that has no
 * side effects.
 */
final class Preloader extends Thread {
  private final String command;

  private Preloader(String command) {
    super("head-start");
    this.command = command;
    setDaemon(true);
  }

  static void begin(String... args) {
    boolean command = args.length > 0 && !args[0].startsWith("-");
    if (command && Runtime.getRuntime().availableProcessors() > 1) {
      new Preloader(args[0]).start();
    }
  }

  @Override
  @SuppressWarnings("ReturnValueIgnored")
  public void run() {
    try {
      Languages.builtIn();
      Hash.ofParts();
      ProcessHandle.current();
      Jdk.current();
      if (command.equals("grade")) {
        GradingRun.warmUp();
      }
    } catch (RuntimeException e) {
      // The command will get the same error, and report it.
    }
  }
}
