package dev.gauntlet.status;

/** Told how long work is going, from any thread. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (stage, done, total) -> {};

  /** A total of 0 means that the end is not known, and the stage says all there is to say. */
  void show(String stage, long done, long total);
}
