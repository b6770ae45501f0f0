package dev.gauntlet.status;

/** Receives progress reports from long-running work. It may be called from any thread. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (stage, done, total) -> {};

  /** Reports progress. A total of 0 means that the end is not known, so only the stage is shown. */
  void show(String stage, long done, long total);
}
