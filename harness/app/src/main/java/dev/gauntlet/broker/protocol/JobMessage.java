package dev.gauntlet.broker.protocol;

import dev.gauntlet.grade.work.Job;
import java.util.Set;

/**
 * The message in which a coordinator sends a job to a worker.
 *
 * @param problem refers to the problem's {@link Manifest}
 * @param results the queue for the {@link ResultMessage}
 * @param files the queue for requesting the problem's files, while the coordinator is connected
 */
public record JobMessage(String version, Blob problem, String results, String files, Job job) {
  private static final long MAX_OUTPUT_BYTES = 1L << 40;

  public JobMessage {
    Queues queues = new Queues(version);
    Messages.require(
        queues.isResults(results) && queues.isFiles(files), "it names a foreign queue");
    Messages.require(problem.size() <= Manifest.MAX_BYTES, "its problem has too many files");
    Messages.requireHash(job.id());
    Messages.requireHash(job.problem());
    job.source().keySet().forEach(Messages::requireRelative);
    Messages.require(
        job.source().values().stream().mapToLong(bytes -> bytes.length).sum()
            <= job.limits().sourceBytes(),
        "its source is over its own limit");
    Messages.require(job.limits().outputBytes() <= MAX_OUTPUT_BYTES, "it has no output limit");
    Messages.require(Set.copyOf(job.tests()).size() == job.tests().size(), "it repeats a test");
  }
}
