package dev.gauntlet.grade;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.Job;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.grade.work.Workers;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Hands out the work that the journal lacks, a few jobs at a time, and records what comes back. */
final class JobDispatcher {
  private static final int MAX_TRIES = 3;

  private final Journal journal;
  private final SubmissionSources sources;
  private final Host host;
  private final boolean cold;
  private final Map<String, String> termsByProblem = new ConcurrentHashMap<>();
  private final Map<String, String> faults = new HashMap<>();

  private record Try(ProblemSubmission entry, int number) {}

  JobDispatcher(Journal journal, SubmissionSources sources, Host host, Gauntlet gauntlet) {
    this.journal = journal;
    this.sources = sources;
    this.host = host;
    this.cold = gauntlet.isolation() == Isolation.FRESH_PROCESS;
  }

  /** Covers all but the tests that could change a verdict. Equal sources share it. */
  String key(ProblemSubmission entry) {
    AssignedProblem task = entry.task();
    return Hash.ofParts(
        entry.sourceHash(), termsByProblem.computeIfAbsent(task.id(), id -> terms(task)));
  }

  private String terms(AssignedProblem task) {
    var suite = task.suite();
    return Hash.ofParts(
        task.id(),
        suite.problem().limits(),
        suite.checker().identity(),
        suite.problem().rules().solutions().identity(),
        cold,
        host.gauntlet(),
        host.java());
  }

  StoredResults judged(ProblemSubmission entry) {
    return entry.judgeable()
        ? journal.read("judged/" + key(entry), StoredResults.class).orElse(StoredResults.NOTHING)
        : StoredResults.NOTHING;
  }

  /** Why an entry still has tests outstanding. */
  String fault(ProblemSubmission entry) {
    return faults.getOrDefault(key(entry), "its result is missing from the journal");
  }

  /** Takes entries that have tests outstanding. Workers are started only if there are any. */
  void judge(List<ProblemSubmission> entries, Supplier<Workers> start, Progress progress) {
    Deque<Try> waiting = new ArrayDeque<>();
    Set<String> queued = new HashSet<>();
    for (ProblemSubmission entry : entries) {
      if (queued.add(key(entry))) {
        waiting.add(new Try(entry, 1));
      }
    }
    if (!waiting.isEmpty()) {
      try (Workers workers = start.get()) {
        drain(waiting, workers, progress);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new JudgeFailureException(
            "grading was interrupted", "Run the same command to go on.");
      }
    }
  }

  private void drain(Deque<Try> waiting, Workers workers, Progress progress)
      throws InterruptedException {
    int total = waiting.size();
    Map<String, Try> underWay = new HashMap<>();
    while (!waiting.isEmpty() || !underWay.isEmpty()) {
      progress.show("Grading", total - waiting.size() - underWay.size(), total);
      if (!waiting.isEmpty() && underWay.size() < workers.capacity()) {
        Try next = waiting.remove();
        job(next)
            .ifPresent(
                job -> {
                  underWay.put(job.id(), next);
                  workers.submit(job);
                });
      } else {
        JobResult result = workers.take();
        Try done = underWay.remove(result.job());
        if (done != null && !store(done.entry(), result) && done.number() < MAX_TRIES) {
          // At the back of the queue, a passing fault has had time to pass.
          waiting.add(new Try(done.entry(), done.number() + 1));
        }
      }
    }
  }

  private Optional<Job> job(Try next) {
    ProblemSubmission entry = next.entry();
    Optional<Source> source = sources.of(entry);
    if (source.isEmpty()) {
      faults.put(key(entry), "the submission changed while it was being graded");
      return Optional.empty();
    }
    AssignedProblem task = entry.task();
    List<String> tests = judged(entry).outstanding(task);
    String id = Hash.ofParts(key(entry), task.hash(), tests, next.number());
    Limits limits = task.suite().problem().limits();
    return Optional.of(
        new Job(Job.SCHEMA, id, task.hash(), limits, cold, source.get().files(), tests));
  }

  /** Returns whether the entry is now complete. */
  private boolean store(ProblemSubmission entry, JobResult result) {
    StoredResults judged = judged(entry).plus(result, entry.task());
    journal.write("judged/" + key(entry), judged);
    boolean complete = judged.outstanding(entry.task()).isEmpty();
    if (!complete) {
      faults.put(key(entry), result.message());
    }
    return complete;
  }
}
