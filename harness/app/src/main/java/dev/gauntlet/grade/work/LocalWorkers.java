package dev.gauntlet.grade.work;

import dev.gauntlet.suite.Suite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Workers that are threads of this process. The engine limits how many cores they use. */
public final class LocalWorkers implements Workers {
  private final JobRunner runner;
  private final Map<String, Suite> suitesByHash = new HashMap<>();
  private final BlockingQueue<JobResult> results = new LinkedBlockingQueue<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(BasicThreadFactory.builder().daemon(true).build());

  public LocalWorkers(JobRunner runner, List<AssignedProblem> problems) {
    this.runner = runner;
    problems.forEach(problem -> suitesByHash.put(problem.hash(), problem.suite()));
  }

  /** One more than the cores, so that other submissions can overtake a slow one. */
  @Override
  public int capacity() {
    return runner.gauntlet().jobs() + 1;
  }

  @Override
  public void submit(Job job) {
    Suite suite = Objects.requireNonNull(suitesByHash.get(job.problem()));
    threads.execute(() -> results.add(runner.run(job, suite)));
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
