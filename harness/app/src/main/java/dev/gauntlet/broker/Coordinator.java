package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.ChannelContinuationTimeoutException;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.Job;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.grade.work.Workers;
import dev.gauntlet.problem.Problem;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has jobs judged by whichever workers are connected to a broker, and outwaits its absence. */
public final class Coordinator implements Workers {
  private static final long COUNT_NANOS = 1_000_000_000;
  private static final long WAIT_MS = 250;
  private static final int COUNTS_BEFORE_NOTE = 3;
  private static final int COUNTS_BETWEEN_NOTES = 60;
  private static final int MAX_UNSERVED = 1000;
  private static final long MAX_EARLY_BYTES = 64 << 20;

  private final Gauntlet gauntlet;
  private final Host host;
  private final Consumer<String> notes;
  private final BrokerConnector dialer;
  private final Queues queues;
  private final Map<String, Packed> problems = new HashMap<>();
  private final Map<String, Content> contents = new HashMap<>();
  private final Map<RequiredLanguages, PendingJobs> lanes = new LinkedHashMap<>();
  private final Deque<JobResult> ready = new ArrayDeque<>();

  /** Answers to an earlier run's jobs, by the ids that this run is likely to ask for too. */
  private final Map<String, Delivery> early = new HashMap<>();

  /** Sources whose jobs were given up on. A poisonous one takes its neighbours along. */
  private final Set<String> suspects = new HashSet<>();

  private String results;
  private @Nullable CoordinatorLink link;
  private long earlyBytes;
  private int mostCores = 1;
  private long countedAt = System.nanoTime();
  private int countsWithoutResult;

  private record Packed(Problem problem, Blob manifest) {}

  private Coordinator(
      BrokerAddress address, Gauntlet gauntlet, Host host, Path out, Consumer<String> notes) {
    this.gauntlet = gauntlet;
    this.host = host;
    this.notes = notes;
    this.dialer = new BrokerConnector(address, "gauntlet grade " + host.name(), notes);
    this.queues = new Queues(host.gauntlet());
    this.results = queues.results(runId(host, out));
  }

  /**
   * Fails at once if the broker is not there to begin with.
   *
   * @param out the folder of the grades. A later run with the same one gets this run's late results
   */
  public static Workers connect(
      BrokerAddress address,
      Gauntlet gauntlet,
      Cache cache,
      Host host,
      List<AssignedProblem> tasks,
      Path out,
      Consumer<String> notes) {
    Coordinator coordinator = new Coordinator(address, gauntlet, host, out, notes);
    for (AssignedProblem task : tasks) {
      PackedProblem parcel = PackedProblem.of(task.suite(), cache);
      coordinator.problems.put(task.hash(), new Packed(task.suite().problem(), parcel.manifest()));
      coordinator.contents.putAll(parcel.contents());
    }
    try {
      coordinator.connected();
    } catch (IOException | ShutdownSignalException e) {
      coordinator.disconnect();
      coordinator.dialer.requireTransient(e);
      throw new JudgeFailureException(
          "cannot reach the broker at " + address + ": " + BrokerConnector.reason(e),
          "Check the address, and that the broker runs. To grade here instead, give --broker ''.");
    }
    return coordinator;
  }

  /** The folder's inode tells apart containers that share a host's name and a path. */
  private static String runId(Host host, Path out) {
    try {
      Object inode = Files.readAttributes(out, BasicFileAttributes.class).fileKey();
      return Hash.ofParts(host.name(), out.toRealPath(), String.valueOf(inode)).substring(0, 32);
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read " + out, e, "Run the command again.");
    }
  }

  /** Jobs that no worker can take must not keep back those that one can. */
  @Override
  public int capacity() {
    int capacity = 1;
    for (PendingJobs lane : lanes.values()) {
      int stuck = Math.min(MAX_UNSERVED, lane.held.size() + lane.sent.size());
      capacity += lane.workers() > 0 ? lane.window(mostCores) : stuck;
    }
    return capacity;
  }

  @Override
  public void submit(Job job) {
    RequiredLanguages needs = RequiredLanguages.of(job, packed(job).problem(), gauntlet);
    boolean known = lanes.containsKey(needs);
    lanes.computeIfAbsent(needs, PendingJobs::new).held.put(job.id(), job);
    Optional.ofNullable(early.remove(job.id())).ifPresent(this::accept);
    try {
      if (link != null) {
        if (!known) {
          count(link);
        }
        send(link);
      }
    } catch (IOException | ShutdownSignalException e) {
      lose(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public JobResult take() throws InterruptedException {
    while (ready.isEmpty()) {
      try {
        CoordinatorLink current = connected();
        if (System.nanoTime() - countedAt > COUNT_NANOS) {
          count(current);
          explainWaiting();
        }
        send(current);
        current.receive(ready.isEmpty() ? WAIT_MS : 0).ifPresent(this::accept);
      } catch (IOException | ShutdownSignalException e) {
        lose(e);
        Thread.sleep(BrokerConnector.RETRY_MS);
      }
    }
    countsWithoutResult = 0;
    return ready.remove();
  }

  private Packed packed(Job job) {
    return Objects.requireNonNull(problems.get(job.problem()));
  }

  private CoordinatorLink connected() throws IOException {
    CoordinatorLink current = link;
    if (current == null) {
      try {
        current = open();
      } catch (ChannelContinuationTimeoutException stuck) {
        // A quorum queue declared just before the broker crashed may never elect a leader again.
        disconnect();
        results = queues.results(UUID.randomUUID().toString());
        current = open();
      }
      count(current);
      dialer.succeeded();
    }
    return current;
  }

  private CoordinatorLink open() throws IOException {
    CoordinatorLink opened = new CoordinatorLink(dialer.connect(), queues, results);
    link = opened;
    opened.open(contents, this::accept);
    return opened;
  }

  private void lose(Exception failure) {
    disconnect();
    lanes.values().forEach(PendingJobs::recall);
    dialer.failed(failure);
  }

  private void disconnect() {
    Optional.ofNullable(link).ifPresent(CoordinatorLink::close);
    link = null;
  }

  private void count(CoordinatorLink current) throws IOException {
    for (PendingJobs lane : lanes.values()) {
      lane.counted(current.workers(lane.needs));
    }
    countedAt = System.nanoTime();
  }

  private void explainWaiting() {
    for (PendingJobs lane : lanes.values()) {
      if (lane.countsWithoutWorkers() % COUNTS_BETWEEN_NOTES == COUNTS_BEFORE_NOTE) {
        notes.accept(
            "No worker is connected that has Gauntlet "
                + host.gauntlet()
                + " and "
                + lane.needs.description()
                + ". Waiting for one: start 'gauntlet worker' with the same broker, and the same"
                + " languages.yaml if you have one.");
      }
    }
    int sent = lanes.values().stream().mapToInt(l -> l.workers() > 0 ? l.sent.size() : 0).sum();
    if (++countsWithoutResult % COUNTS_BETWEEN_NOTES == 0 && sent > 0) {
      notes.accept("No result for a while. Jobs with the broker or its workers: " + sent + ".");
    }
  }

  private void send(CoordinatorLink current) throws IOException, InterruptedException {
    for (PendingJobs lane : lanes.values()) {
      while (lane.sent.size() < lane.window(mostCores)) {
        Optional<Job> next = lane.held.values().stream().filter(this::mayGo).findFirst();
        if (next.isEmpty()) {
          break;
        }
        Job job = next.get();
        lane.held.remove(job.id());
        lane.sent.put(job.id(), job);
        try {
          current.send(job, packed(job).manifest(), lane.needs);
        } catch (CoordinatorLink.TooLarge | Messages.Invalid e) {
          lane.sent.remove(job.id());
          ready.add(JobResult.judgeError(job.id(), host, String.valueOf(e.getMessage())));
        }
      }
    }
  }

  /** Suspects go one at a time, so that only the guilty one is given up on again. */
  private boolean mayGo(Job job) {
    return !suspect(job)
        || lanes.values().stream()
            .flatMap(lane -> lane.sent.values().stream())
            .noneMatch(this::suspect);
  }

  private boolean suspect(Job job) {
    return !suspects.isEmpty() && suspects.contains(Source.of(job.source()).hash());
  }

  /** Only the first message about a job finds it in a lane, which is how it counts once. */
  private void accept(Delivery message) {
    String id = Objects.requireNonNullElse(message.getProperties().getMessageId(), "");
    for (PendingJobs lane : lanes.values()) {
      Job job = lane.sent.containsKey(id) ? lane.sent.remove(id) : lane.held.remove(id);
      if (job != null) {
        ready.add(result(job, message));
        return;
      }
    }
    boolean room = earlyBytes + message.getBody().length <= MAX_EARLY_BYTES;
    if (room && Queues.holds(message.getProperties(), ResultMessage.class)) {
      earlyBytes += message.getBody().length + id.length();
      early.putIfAbsent(id, message);
    }
  }

  private JobResult result(Job job, Delivery message) {
    if (Queues.holds(message.getProperties(), JobMessage.class)) {
      suspects.add(Source.of(job.source()).hash());
      return JobResult.judgeError(job.id(), host, whyGivenUp(message.getProperties()));
    }
    try {
      ResultMessage answer = Messages.read(message.getBody(), ResultMessage.class);
      JobResult result = answer.to(job, host.gauntlet());
      mostCores = Math.max(mostCores, answer.cores());
      return result;
    } catch (Messages.Invalid e) {
      notes.accept("warning: a worker sent an invalid result: " + e.getMessage());
      return JobResult.judgeError(
          job.id(), host, "a worker sent an invalid result: " + e.getMessage());
    }
  }

  private static String whyGivenUp(AMQP.BasicProperties properties) {
    Map<String, Object> headers = Objects.requireNonNullElse(properties.getHeaders(), Map.of());
    return String.valueOf(headers.get("x-first-death-reason")).equals("delivery_limit")
        ? "the job was handed out " + Queues.MAX_DELIVERIES + " times, and no worker finished it"
        : "a worker or the broker rejected the job; their logs say why";
  }

  /** A run that ends early leaves its queue, to collect results for the next. */
  @Override
  public void close() {
    try {
      if (link != null && lanes.values().stream().allMatch(PendingJobs::isEmpty)) {
        link.deleteResults();
      }
    } catch (IOException | ShutdownSignalException lost) {
      // It expires by itself.
    } finally {
      disconnect();
    }
  }
}
