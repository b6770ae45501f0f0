package dev.gauntlet.broker;

import dev.gauntlet.grade.work.Job;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A coordinator's unanswered jobs for one queue. Only a few at a time are with the broker: so
 * classes take turns, and a run that is abandoned leaves little behind.
 */
final class PendingJobs {
  final RequiredLanguages needs;
  final Map<String, Job> held = new LinkedHashMap<>();
  final Map<String, Job> sent = new LinkedHashMap<>();
  private int workers;
  private int countsWithoutWorkers;

  PendingJobs(RequiredLanguages needs) {
    this.needs = needs;
  }

  void counted(int connected) {
    workers = connected;
    countsWithoutWorkers = connected > 0 || isEmpty() ? 0 : countsWithoutWorkers + 1;
  }

  int workers() {
    return workers;
  }

  /** How many counts in a row found jobs here, and nobody to take them. */
  int countsWithoutWorkers() {
    return countsWithoutWorkers;
  }

  /** For each core, one job under way and one that waits. */
  int window(int coresEach) {
    return 2 * workers * coresEach;
  }

  boolean isEmpty() {
    return held.isEmpty() && sent.isEmpty();
  }

  /** Makes all jobs unsent again, in their order. */
  void recall() {
    sent.putAll(held);
    held.clear();
    held.putAll(sent);
    sent.clear();
  }
}
