package dev.gauntlet.grade.work;

/**
 * Whoever judges jobs. One thread calls it, and only while there is something to judge. Every job
 * must get a result, if only a JE; results may come in any order, and one that comes twice is
 * ignored.
 */
public interface Workers extends AutoCloseable {

  /** How many jobs to keep under way, at least 1. It is asked before each job, and may change. */
  int capacity();

  /** Returns without waiting for the result. */
  void submit(Job job);

  /** Waits for the next result. */
  JobResult take() throws InterruptedException;

  /** Abandons the jobs that are under way. */
  @Override
  void close();
}
