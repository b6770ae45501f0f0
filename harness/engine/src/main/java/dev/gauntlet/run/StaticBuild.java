package dev.gauntlet.run;

import dev.gauntlet.program.Program;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Replaces a C++ program by a statically linked build of it, once it has run often enough to repay
 * linking it again. Loading its libraries is two thirds of the cost of a small run. Fresh processes
 * always run the ordinary build. It is thread-safe.
 */
final class StaticBuild {
  static final int RUNS_BEFORE_LINKING = 150;

  private final Supplier<Optional<Program>> link;
  private final AtomicLong runs = new AtomicLong();
  private volatile Program current;

  StaticBuild(Program ordinary, Supplier<Optional<Program>> link) {
    this.current = ordinary;
    this.link = link;
  }

  /** Returns the build for one more run. One caller waits for the linker, and the others go on. */
  Program forNextRun() {
    if (runs.incrementAndGet() == RUNS_BEFORE_LINKING) {
      link.get().ifPresent(linked -> current = linked);
    }
    return current;
  }
}
