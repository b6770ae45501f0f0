package dev.gauntlet.grade.work;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/** Judges on threads of this process. The engine keeps them from using more than its cores. */
public final class LocalWorkers implements Workers {
  private final JobRunner runner;
  private final BlockingQueue<JobResult> results = new LinkedBlockingQueue<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "grade");
            thread.setDaemon(true);
            return thread;
          });

  public LocalWorkers(JobRunner runner) {
    this.runner = runner;
  }

  /** One more than the cores, so that a submission that runs long has others passing it. */
  @Override
  public int capacity() {
    return runner.gauntlet().jobs() + 1;
  }

  @Override
  public void submit(Job job) {
    threads.execute(() -> results.add(runner.run(job)));
  }

  @Override
  public JobResult take() throws InterruptedException {
    return results.take();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
