package dev.gauntlet.guest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the threads that a program has started in a shared JVM. */
final class ThreadTracker {
  private static final int POLL_MS = 50;

  private final ThreadGroup root;
  private final List<Thread> original;

  ThreadTracker() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    root = group;
    original = alive();
  }

  /** Waits for non-daemon threads, as a JVM does at exit. Returns false if any thread is left. */
  boolean awaitProgramThreads(CurrentRun run) throws InterruptedException {
    while (root.activeCount() != original.size()) {
      List<Thread> started = alive();
      started.removeAll(original);
      Thread awaited = null;
      for (Thread thread : started) {
        awaited = thread.isDaemon() ? awaited : thread;
      }
      if (awaited == null) {
        return started.isEmpty();
      }
      boolean exited = run.hasEnded();
      awaited.join(POLL_MS);
      if (exited && awaited.isAlive()) {
        return false;
      }
    }
    return true;
  }

  private List<Thread> alive() {
    Thread[] threads = new Thread[1024];
    return new ArrayList<>(Arrays.asList(threads).subList(0, root.enumerate(threads)));
  }
}
