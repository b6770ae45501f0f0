package dev.gauntlet.broker;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.ChannelContinuationTimeoutException;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.GetResponse;
import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.BrokerConnection.Acknowledgement;
import dev.gauntlet.broker.BrokerConnection.MessageTooLargeException;
import dev.gauntlet.broker.BrokerConnection.Received;
import dev.gauntlet.broker.protocol.Blob;
import dev.gauntlet.broker.protocol.InvalidMessageException;
import dev.gauntlet.broker.protocol.JobMessage;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.broker.protocol.Queues;
import dev.gauntlet.broker.protocol.RequiredLanguages;
import dev.gauntlet.broker.protocol.ResultMessage;
import dev.gauntlet.broker.transfer.FileServer;
import dev.gauntlet.broker.transfer.PackedProblem;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.Job;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.grade.work.Workers;
import dev.gauntlet.program.Source;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The side of {@code grade} that sends jobs to the workers of a broker and collects their results.
 * If the connection is lost, it waits and reconnects.
 */
public final class Coordinator implements Workers {
  private static final long POLL_INTERVAL_NANOS = 1_000_000_000;
  private static final long RECEIVE_TIMEOUT_MS = 250;
  private static final int POLLS_BEFORE_NOTE = 3;
  private static final int POLLS_BETWEEN_NOTES = 60;
  private static final int PREFETCHED_RESULTS = 64;
  private static final int MAX_JOBS_WITHOUT_WORKERS = 1000;
  private static final long MAX_EARLY_BYTES = 64 << 20;

  private final Gauntlet gauntlet;
  private final Host host;
  private final Consumer<String> notes;
  private final BrokerConnector connector;
  private final Queues queues;
  private final Map<String, PackedProblem> problemsByHash = new HashMap<>();
  private final Map<String, Content> filesByHash = new HashMap<>();
  private final Map<RequiredLanguages, PendingJobs> pending = new LinkedHashMap<>();
  private final BlockingQueue<Received> inbox = new LinkedBlockingQueue<>();
  private final Deque<JobResult> finished = new ArrayDeque<>();

  /** Results of an earlier run's jobs, by job id. This run will probably submit the same jobs. */
  private final Map<String, Delivery> earlyResults = new HashMap<>();

  /** Hashes of sources whose jobs the broker gave up on. One of them may be crashing workers. */
  private final Set<String> suspectSources = new HashSet<>();

  private String resultsQueue;
  private String filesQueue = "";
  private long earlyBytes;
  private int maxCoresPerWorker = 1;
  private long polledAt = System.nanoTime();
  private int pollsWithoutResult;

  /** A later run with the same {@code out} folder receives the results that this one leaves. */
  public Coordinator(
      BrokerAddress address, Gauntlet gauntlet, Host host, Path out, Consumer<String> notes) {
    this.gauntlet = gauntlet;
    this.host = host;
    this.notes = notes;
    this.connector = new BrokerConnector(address, "gauntlet grade " + host.name(), notes);
    this.queues = new Queues(host.gauntlet());
    this.resultsQueue = queues.results(runId(host, out));
  }

  /** The folder's inode tells apart containers that have the same host name and path. */
  private static String runId(Host host, Path out) {
    try {
      Object inode = Files.readAttributes(out, BasicFileAttributes.class).fileKey();
      return Hash.ofParts(host.name(), out.toRealPath(), String.valueOf(inode)).substring(0, 32);
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read " + out, e, "Run the command again.");
    }
  }

  /** Packs the problems and connects. This first connection is not retried. */
  public Workers start(List<AssignedProblem> problems, Cache cache) {
    for (AssignedProblem problem : problems) {
      PackedProblem packed = PackedProblem.of(problem.suite(), cache);
      problemsByHash.put(problem.hash(), packed);
      filesByHash.putAll(packed.contents());
    }
    try {
      ensureConnected();
      return this;
    } catch (IOException | ShutdownSignalException e) {
      connector.disconnect();
      connector.requireTemporary(e);
      throw new JudgeFailureException(
          "cannot reach the broker at " + connector.address + ": " + BrokerFailure.of(e).reason(),
          "Check the address, and that the broker runs. To grade here instead, give --broker ''.");
    }
  }

  /** Jobs that no worker can take add to the capacity, so that they do not block the others. */
  @Override
  public int capacity() {
    int capacity = 1;
    for (PendingJobs jobs : pending.values()) {
      int blocked = Math.min(MAX_JOBS_WITHOUT_WORKERS, jobs.size());
      capacity += jobs.workers > 0 ? jobs.maxSent(maxCoresPerWorker) : blocked;
    }
    return capacity;
  }

  @Override
  public void submit(Job job) {
    RequiredLanguages languages = RequiredLanguages.of(job, problemOf(job).problem(), gauntlet);
    boolean newQueue = !pending.containsKey(languages);
    pending.computeIfAbsent(languages, PendingJobs::new).unsent.put(job.id(), job);
    Optional.ofNullable(earlyResults.remove(job.id())).ifPresent(this::accept);
    if (!connector.isConnected()) {
      return;
    }
    try {
      if (newQueue) {
        pollWorkers();
      }
      sendJobs();
    } catch (IOException | ShutdownSignalException e) {
      onConnectionLost(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public JobResult take() throws InterruptedException {
    while (finished.isEmpty()) {
      try {
        ensureConnected();
        if (System.nanoTime() - polledAt > POLL_INTERVAL_NANOS) {
          pollWorkers();
          explainWaiting();
        }
        sendJobs();
        receive();
      } catch (IOException | ShutdownSignalException e) {
        onConnectionLost(e);
        Thread.sleep(BrokerConnector.RETRY_MS);
      }
    }
    pollsWithoutResult = 0;
    return finished.remove();
  }

  private PackedProblem problemOf(Job job) {
    return Objects.requireNonNull(problemsByHash.get(job.problem()));
  }

  private void ensureConnected() throws IOException {
    if (connector.isConnected()) {
      return;
    }
    try {
      setUp(connector.connect());
    } catch (ChannelContinuationTimeoutException stuck) {
      // A quorum queue declared just before the broker crashed may never elect a leader again.
      resultsQueue = queues.results(UUID.randomUUID().toString());
      setUp(connector.connect());
    }
    pollWorkers();
    connector.onConnected();
  }

  private void setUp(BrokerConnection connection) throws IOException {
    filesQueue = queues.newFiles();
    connection.serveFiles(filesQueue, new FileServer(filesByHash));
    Channel channel = connection.channel();
    queues.declareExchanges(channel);
    queues.declareResults(channel, resultsQueue);
    // The waiting results are read first, so that their jobs are not sent again.
    GetResponse waiting;
    while ((waiting = channel.basicGet(resultsQueue, false)) != null) {
      accept(new Delivery(waiting.getEnvelope(), waiting.getProps(), waiting.getBody()));
      channel.basicAck(waiting.getEnvelope().getDeliveryTag(), false);
    }
    channel.basicQos(PREFETCHED_RESULTS);
    connection.subscribe(resultsQueue, inbox::add);
  }

  private void onConnectionLost(Exception failure) {
    pending.values().forEach(PendingJobs::resetToUnsent);
    connector.onFailure(failure);
  }

  private void pollWorkers() throws IOException {
    for (PendingJobs jobs : pending.values()) {
      jobs.updateWorkers(queues.declareJobs(connector.connection().channel(), jobs.languages));
    }
    polledAt = System.nanoTime();
  }

  private void explainWaiting() {
    int sent = 0;
    for (PendingJobs jobs : pending.values()) {
      sent += jobs.workers > 0 ? jobs.sent.size() : 0;
      if (jobs.pollsWithoutWorkers % POLLS_BETWEEN_NOTES == POLLS_BEFORE_NOTE) {
        notes.accept(
            ("No worker is connected that has Gauntlet %s and %s. Waiting for one: start 'gauntlet"
                    + " worker' with the same broker, and the same languages.yaml if you have one.")
                .formatted(host.gauntlet(), jobs.languages.description()));
      }
    }
    if (++pollsWithoutResult % POLLS_BETWEEN_NOTES == 0 && sent > 0) {
      notes.accept("No result for a while. Jobs with the broker or its workers: " + sent + ".");
    }
  }

  private void sendJobs() throws IOException, InterruptedException {
    for (PendingJobs jobs : pending.values()) {
      while (jobs.sent.size() < jobs.maxSent(maxCoresPerWorker)) {
        Job job = jobs.unsent.values().stream().filter(this::maySend).findFirst().orElse(null);
        if (job == null) {
          break;
        }
        try {
          Blob manifest = problemOf(job).manifest();
          var message = new JobMessage(queues.version(), manifest, resultsQueue, filesQueue, job);
          connector.connection().sendJob(queues.jobs(jobs.languages), message);
          jobs.sent.put(job.id(), job);
        } catch (MessageTooLargeException | InvalidMessageException e) {
          finished.add(
              JobResult.judgeError(
                  job.id(), host, "cannot send the submission: " + e.getMessage()));
        }
        jobs.unsent.remove(job.id());
      }
    }
  }

  /** Suspects run one at a time, so that a source that crashes workers fails no other again. */
  private boolean maySend(Job job) {
    return !isSuspect(job)
        || pending.values().stream()
            .flatMap(jobs -> jobs.sent.values().stream())
            .noneMatch(this::isSuspect);
  }

  private boolean isSuspect(Job job) {
    return !suspectSources.isEmpty() && suspectSources.contains(Source.of(job.source()).hash());
  }

  /** If a result is lost before it reaches the journal, the next run sends its job again. */
  private void receive() throws IOException, InterruptedException {
    connector.connection().requireWorking();
    Received next = inbox.poll(finished.isEmpty() ? RECEIVE_TIMEOUT_MS : 0, TimeUnit.MILLISECONDS);
    if (next != null) {
      next.acknowledge(Acknowledgement.DONE);
      accept(next.delivery());
    }
  }

  /** The first message about a job removes it from the pending jobs, so a repeat does not count. */
  private void accept(Delivery message) {
    String id = Objects.requireNonNullElse(message.getProperties().getMessageId(), "");
    for (PendingJobs jobs : pending.values()) {
      Job job = jobs.sent.containsKey(id) ? jobs.sent.remove(id) : jobs.unsent.remove(id);
      if (job != null) {
        finished.add(resultOf(job, message));
        return;
      }
    }
    boolean fits = earlyBytes + message.getBody().length <= MAX_EARLY_BYTES;
    if (fits && Queues.hasType(message.getProperties(), ResultMessage.class)) {
      earlyBytes += message.getBody().length + id.length();
      earlyResults.putIfAbsent(id, message);
    }
  }

  private JobResult resultOf(Job job, Delivery message) {
    if (Queues.hasType(message.getProperties(), JobMessage.class)) {
      suspectSources.add(Source.of(job.source()).hash());
      return JobResult.judgeError(job.id(), host, Queues.whyReturned(message.getProperties()));
    }
    try {
      ResultMessage reply = Messages.read(message.getBody(), ResultMessage.class);
      JobResult result = reply.resultFor(job, host.gauntlet());
      maxCoresPerWorker = Math.max(maxCoresPerWorker, reply.cores());
      return result;
    } catch (InvalidMessageException e) {
      String error = "a worker sent an invalid result: " + e.getMessage();
      notes.accept("warning: " + error);
      return JobResult.judgeError(job.id(), host, error);
    }
  }

  /** A run that ends early keeps its results queue, which collects results for the next run. */
  @Override
  public void close() {
    try {
      if (pending.values().stream().allMatch(jobs -> jobs.size() == 0)) {
        connector.connection().channel().queueDelete(resultsQueue);
      }
    } catch (IOException | ShutdownSignalException disconnected) {
      // The queue expires by itself.
    } finally {
      connector.disconnect();
    }
  }
}
