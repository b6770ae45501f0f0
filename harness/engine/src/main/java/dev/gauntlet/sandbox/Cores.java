package dev.gauntlet.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lets at most one box work per core, however many threads ask, in the order that they asked. */
public final class Cores {
  private final int jobs;
  private final Semaphore free;

  @SuppressWarnings("ThreadLocalUsage") // A core is held from these cores, not from all.
  private final ThreadLocal<Boolean> holding = ThreadLocal.withInitial(() -> false);

  /** More jobs than cores would only disturb the timing, so they are not granted. */
  public Cores(int jobs) {
    this.jobs = Math.max(1, Math.min(jobs, Runtime.getRuntime().availableProcessors()));
    this.free = new Semaphore(this.jobs, true);
  }

  public int jobs() {
    return jobs;
  }

  /** Works on one core. A thread that has one already keeps using that. */
  public <T> T withOneCore(Supplier<T> work) {
    return holding.get() ? work.get() : hold(1, work);
  }

  /** Works while nothing else of this process does. */
  public <T> T withAllCores(Supplier<T> work) {
    if (holding.get()) {
      throw new IllegalStateException("waiting to be alone while holding a core would deadlock");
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
   * Maps on as many threads as there are jobs, starting items in order. After a failure no more are
   * started, and the failure of the earliest item is thrown, as it would be by a plain loop.
   */
  public <A, B> List<B> map(List<A> items, Function<A, B> work) {
    List<B> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    Throwable[] failures = new Throwable[items.size()];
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
    for (Throwable failure : failures) {
      if (failure instanceof RuntimeException e) {
        throw e;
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

  /** Runs the same worker on that many threads, this one among them, until all have returned. */
  public static void inParallel(int threads, Runnable worker) {
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable guarded =
        () -> {
          try {
            worker.run();
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          }
        };
    Semaphore done = new Semaphore(0);
    for (int i = 1; i < threads; i++) {
      Thread thread =
          new Thread(
              () -> {
                guarded.run();
                done.release();
              },
              "job-" + i);
      thread.setDaemon(true);
      thread.start();
    }
    guarded.run();
    done.acquireUninterruptibly(Math.max(0, threads - 1));
    if (failure.get() instanceof Error e) {
      throw e;
    }
    if (failure.get() instanceof RuntimeException e) {
      throw e;
    }
  }
}
