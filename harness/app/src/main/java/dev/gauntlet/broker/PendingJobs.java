package dev.gauntlet.broker;

import dev.gauntlet.broker.protocol.RequiredLanguages;
import dev.gauntlet.grade.work.Job;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A coordinator's unanswered jobs for one queue. Only a few are sent at a time, so that classes
 * take turns, and an abandoned run leaves little work in the queue.
 */
final class PendingJobs {
  final RequiredLanguages languages;
  final Map<String, Job> unsent = new LinkedHashMap<>();
  final Map<String, Job> sent = new LinkedHashMap<>();

  /** How many workers read the queue at the last poll. */
  int workers;

  /** How many polls in a row found jobs here, but no worker for them. */
  int pollsWithoutWorkers;

  PendingJobs(RequiredLanguages languages) {
    this.languages = languages;
  }

  void updateWorkers(int count) {
    workers = count;
    pollsWithoutWorkers = count > 0 || size() == 0 ? 0 : pollsWithoutWorkers + 1;
  }

  /** Allows one running job and one waiting job for each core. */
  int maxSent(int coresPerWorker) {
    return 2 * workers * coresPerWorker;
  }

  int size() {
    return unsent.size() + sent.size();
  }

  /** Marks all jobs as unsent, and keeps their order. */
  void resetToUnsent() {
    sent.putAll(unsent);
    unsent.clear();
    unsent.putAll(sent);
    sent.clear();
  }
}
