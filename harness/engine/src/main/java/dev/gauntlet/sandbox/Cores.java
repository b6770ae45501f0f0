package dev.gauntlet.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Shares the CPU cores among threads, first come first served, so that each box has its own. */
public final class Cores {
  private final int jobs;
  private final Semaphore free;

  @SuppressWarnings("ThreadLocalUsage") // Each instance tracks its own permits.
  private final ThreadLocal<Boolean> holding = ThreadLocal.withInitial(() -> false);

  /** The number of jobs is capped at the number of cores, since more would disturb the timing. */
  public Cores(int jobs) {
    this.jobs = Math.max(1, Math.min(jobs, Runtime.getRuntime().availableProcessors()));
    this.free = new Semaphore(this.jobs, true);
  }

  public int jobs() {
    return jobs;
  }

  /** Waits for a free core and does the work. A thread that already holds a core keeps using it. */
  public <T> T withOneCore(Supplier<T> work) {
    return holding.get() ? work.get() : hold(1, work);
  }

  /** Waits for all cores and does the work, so that no other box of this process disturbs it. */
  public <T> T withAllCores(Supplier<T> work) {
    if (holding.get()) {
      throw new IllegalStateException("waiting for all cores while holding one would deadlock");
    }
    return hold(jobs, work);
  }

  private <T> T hold(int cores, Supplier<T> work) {
    free.acquireUninterruptibly(cores);
    holding.set(true);
    try {
      return work.get();
    } finally {
      holding.set(false);
      free.release(cores);
    }
  }

  /**
   * Applies a function to the items in parallel, starting them in order. After a failure no more
   * items are started, and the earliest item's exception is thrown, as in a plain loop.
   */
  public <A, B> List<B> map(List<A> items, Function<A, B> work) {
    List<B> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    RuntimeException[] failures = new RuntimeException[items.size()];
    AtomicInteger next = new AtomicInteger();
    inParallel(
        Math.min(jobs, items.size()),
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              results.set(i, work.apply(items.get(i)));
            } catch (RuntimeException e) {
              failures[i] = e;
              next.set(items.size());
            }
          }
        });
    for (RuntimeException failure : failures) {
      if (failure != null) {
        throw failure;
      }
    }
    return results;
  }

  /** As {@link #map}, for work with no result. */
  public <A> void forEach(List<A> items, Consumer<A> work) {
    map(
        items,
        item -> {
          work.accept(item);
          return item;
        });
  }

  /** Runs the worker on that many threads, including the calling one, and waits for them all. */
  public static void inParallel(int threads, Runnable worker) {
    CompletableFuture<?>[] tasks = new CompletableFuture<?>[Math.max(1, threads)];
    for (int i = 1; i < threads; i++) {
      tasks[i] = inBackground("job-" + i, worker);
    }
    tasks[0] = CompletableFuture.runAsync(worker, Runnable::run);
    join(CompletableFuture.allOf(tasks));
  }

  /** Starts work on a new daemon thread. */
  public static CompletableFuture<Void> inBackground(String threadName, Runnable work) {
    return CompletableFuture.runAsync(
        work,
        task -> {
          Thread thread = new Thread(task, threadName);
          thread.setDaemon(true);
          thread.start();
        });
  }

  /** Waits for a task. If it failed, this throws the task's own exception and not a wrapper. */
  static <T> T join(CompletableFuture<T> task) {
    try {
      return task.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
