package dev.gauntlet.broker;

import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.BrokerConnection.Acknowledgement;
import dev.gauntlet.broker.BrokerConnection.MessageTooLargeException;
import dev.gauntlet.broker.BrokerConnection.Received;
import dev.gauntlet.broker.protocol.InvalidMessageException;
import dev.gauntlet.broker.protocol.JobMessage;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.broker.protocol.Queues;
import dev.gauntlet.broker.protocol.RequiredLanguages;
import dev.gauntlet.broker.protocol.ResultMessage;
import dev.gauntlet.broker.transfer.FileClient;
import dev.gauntlet.broker.transfer.ProblemStore;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.doctor.HostCapabilities;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.Job;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.grade.work.JobRunner;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.verdict.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes jobs from a broker and judges them, one on each core, until it is asked to stop. */
public final class Worker {
  private static final long CHECK_INTERVAL_MS = 100;

  private final Gauntlet gauntlet;
  private final Host host;
  private final HostCapabilities capabilities;
  private final Consumer<String> log;
  private final BrokerConnector connector;
  private final ProblemStore problems;
  private final int cores;
  private final ExecutorService threads;
  private volatile @Nullable JudgeFailureException hostFailure;
  private volatile boolean stopping;

  public Worker(
      BrokerAddress address,
      Gauntlet gauntlet,
      Cache cache,
      Host host,
      HostCapabilities capabilities,
      Consumer<String> log) {
    this.gauntlet = gauntlet;
    this.host = host;
    this.capabilities = capabilities;
    this.log = log;
    this.connector = new BrokerConnector(address, "gauntlet worker " + host.name(), log);
    this.problems = new ProblemStore(gauntlet, cache);
    this.cores = Math.min(gauntlet.jobs(), ResultMessage.MAX_CORES);
    this.threads = Executors.newFixedThreadPool(cores, BrokerConnector.DAEMON_THREADS);
  }

  /** Returns after {@code stop} is true and the running jobs have finished. */
  public void serve(BooleanSupplier stop) {
    try (problems) {
      while (!stop.getAsBoolean() && hostFailure == null) {
        Thread.sleep(ensureConnected() ? CHECK_INTERVAL_MS : BrokerConnector.RETRY_MS);
      }
      finishRunningJobs();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      threads.shutdown();
      connector.disconnect();
    }
    if (hostFailure != null) {
      throw hostFailure;
    }
  }

  private boolean ensureConnected() {
    try {
      if (!connector.isConnected()) {
        subscribe(connector.connect());
        connector.onConnected();
        String languages = RequiredLanguages.of(capabilities.languages(), gauntlet).description();
        String jobs = cores == 1 ? "1 job" : cores + " jobs";
        log.accept(
            "Ready: %s takes %s at a time from %s, with Gauntlet %s and %s."
                .formatted(host.name(), jobs, connector.address, host.gauntlet(), languages));
      }
      connector.connection().requireWorking();
      return true;
    } catch (IOException | ShutdownSignalException e) {
      connector.onFailure(e);
      return false;
    }
  }

  private void subscribe(BrokerConnection connection) throws IOException {
    Queues queues = new Queues(host.gauntlet());
    List<RequiredLanguages> served =
        RequiredLanguages.subsetsOf(capabilities.languages(), gauntlet);
    queues.declareExchanges(connection.channel());
    connection.channel().basicQos(cores);
    for (RequiredLanguages languages : served) {
      queues.declareJobs(connection.channel(), languages);
    }
    for (RequiredLanguages languages : served) {
      connection.subscribe(queues.jobs(languages), message -> schedule(message, languages));
    }
  }

  private void finishRunningJobs() throws InterruptedException {
    try {
      connector.connection().unsubscribeAll();
    } catch (IOException | ShutdownSignalException disconnected) {
      // Without a connection, no more jobs arrive either.
    }
    stopping = true;
    log.accept("Stopping, once the running jobs are finished.");
    threads.shutdown();
    threads.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
  }

  private void schedule(Received message, RequiredLanguages languages) {
    try {
      threads.execute(() -> handle(message, languages));
    } catch (RejectedExecutionException stopped) {
      message.acknowledge(Acknowledgement.REQUEUE);
    }
  }

  /** The message is acknowledged even after an exception, or it would block a core for ever. */
  private void handle(Received message, RequiredLanguages languages) {
    Acknowledgement acknowledgement = Acknowledgement.REQUEUE;
    try {
      if (message.channel().isOpen() && !stopping && hostFailure == null) {
        acknowledgement = process(message.delivery().getBody(), languages);
      }
    } catch (IOException | UncheckedIOException | ShutdownSignalException e) {
      log.accept("A job goes back to the broker: " + BrokerFailure.of(e).reason() + ".");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      // A broken worker holds its job until it disconnects, or it would get the same job again.
      if (acknowledgement != Acknowledgement.REQUEUE || hostFailure == null) {
        message.acknowledge(acknowledgement);
      }
    }
  }

  private Acknowledgement process(byte[] body, RequiredLanguages languages)
      throws IOException, InterruptedException {
    JobMessage request;
    try {
      request = Messages.read(body, JobMessage.class);
      Messages.require(request.version().equals(host.gauntlet()), "it is for another version");
    } catch (InvalidMessageException e) {
      log.accept("Rejected a message that is not a valid job: " + e.getMessage());
      return Acknowledgement.REJECT;
    }
    String prefix = "Job " + request.job().id().substring(0, 8) + ": ";
    long start = System.nanoTime();
    log.accept(prefix + "started");
    JobResult result;
    try {
      result = judge(request, languages);
    } catch (FileClient.CoordinatorGoneException gone) {
      log.accept(prefix + "dropped, because its coordinator has gone");
      return Acknowledgement.DONE;
    }
    boolean failed = result.verdict() == Verdict.JE;
    if (failed && !hostStillWorks(request)) {
      return Acknowledgement.REQUEUE;
    }
    try {
      send(request, result);
    } catch (MessageTooLargeException e) {
      send(request, judgeError(request, "the result is " + e.getMessage()));
    }
    long elapsedMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    String cause = failed ? ": " + SafeText.line(SafeText.clip(result.message(), 300)) : "";
    log.accept(prefix + result.verdict() + " after " + elapsedMs + " ms" + cause);
    return Acknowledgement.DONE;
  }

  private JobResult judge(JobMessage request, RequiredLanguages languages) throws IOException {
    Job job = request.job();
    try {
      AssignedProblem problem = problemOf(request);
      Messages.require(
          problem.hash().equals(job.problem()), "the problem here differs from the coordinator's");
      Messages.require(
          problem.testKeys().keySet().containsAll(job.tests()),
          "the job names a test that the problem lacks");
      Messages.require(
          RequiredLanguages.of(job, problem.definition(), gauntlet).equals(languages),
          "languages.yaml here gives the source another language than the coordinator's does");
      return new JobRunner(gauntlet, host).run(job, problem.suite());
    } catch (FileClient.CoordinatorGoneException
        | UncheckedIOException
        | ShutdownSignalException e) {
      throw e;
    } catch (RuntimeException e) {
      return judgeError(request, Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  private AssignedProblem problemOf(JobMessage request) throws IOException {
    Optional<AssignedProblem> loaded = problems.find(request.problem());
    if (loaded.isPresent()) {
      return loaded.get();
    }
    try (FileClient files = connector.connection().fileClient(request.files())) {
      return problems.load(request.problem(), files);
    }
  }

  /** A broken worker must leave, because it would fail jobs faster than the others judge them. */
  private boolean hostStillWorks(JobMessage failed) {
    problems.evict(failed.problem());
    try {
      capabilities.requireStillIn(gauntlet.capabilities(note -> {}));
      return true;
    } catch (JudgeFailureException e) {
      hostFailure = e;
      return false;
    }
  }

  private void send(JobMessage request, JobResult result) throws IOException, InterruptedException {
    connector.connection().sendResult(request.results(), new ResultMessage(cores, result));
  }

  private JobResult judgeError(JobMessage request, String cause) {
    return JobResult.judgeError(request.job().id(), host, "on " + host.name() + ", " + cause);
  }
}
