package dev.gauntlet.guest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tells a program's threads from the ones that the JVM had before it. */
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

  /** Waits for threads as an ending JVM would, and says whether none is left. */
  boolean awaitNewOnes(CurrentRun run) throws InterruptedException {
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
