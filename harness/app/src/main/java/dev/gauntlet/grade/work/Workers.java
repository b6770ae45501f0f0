package dev.gauntlet.grade.work;

/**
 * Judges jobs, on this machine or on others. Only one thread calls it. Every job must get a result,
 * even if that is a JE. Results may come in any order, and the caller ignores a repeated one.
 */
public interface Workers extends AutoCloseable {

  /** How many jobs may be unfinished at once. It is at least 1, and may change between calls. */
  int capacity();

  /** Returns without waiting for the result. */
  void submit(Job job);

  /** Waits for the next result. */
  JobResult take() throws InterruptedException;

  /** Abandons the unfinished jobs. */
  @Override
  void close();
}
