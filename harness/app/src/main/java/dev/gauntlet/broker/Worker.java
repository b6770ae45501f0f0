package dev.gauntlet.broker;

import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.WorkerLink.Fate;
import dev.gauntlet.broker.WorkerLink.Taken;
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

/** Takes jobs from a broker and judges them, one for each core, until it is asked to stop. */
public final class Worker {
  private static final long WATCH_MS = 100;

  private final BrokerAddress address;
  private final Gauntlet gauntlet;
  private final Host host;
  private final HostCapabilities fitness;
  private final Consumer<String> log;
  private final BrokerConnector dialer;
  private final ProblemStore problems;
  private final int cores;
  private final ExecutorService threads;
  private volatile @Nullable WorkerLink link;
  private volatile @Nullable JudgeFailureException breakdown;
  private volatile boolean stopping;

  public Worker(
      BrokerAddress address,
      Gauntlet gauntlet,
      Cache cache,
      Host host,
      HostCapabilities fitness,
      Consumer<String> log) {
    this.address = address;
    this.gauntlet = gauntlet;
    this.host = host;
    this.fitness = fitness;
    this.log = log;
    this.dialer = new BrokerConnector(address, "gauntlet worker " + host.name(), log);
    this.problems = new ProblemStore(gauntlet, cache);
    this.cores = Math.min(gauntlet.jobs(), ResultMessage.MAX_CORES);
    this.threads = Executors.newFixedThreadPool(cores, BrokerConnector::daemon);
  }

  /** Finishes the jobs that it has begun before it returns, however long they take. */
  public void serve(BooleanSupplier stop) {
    try (problems) {
      while (!stop.getAsBoolean() && breakdown == null) {
        Thread.sleep(stayConnected() ? WATCH_MS : BrokerConnector.RETRY_MS);
      }
      windUp();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      threads.shutdown();
      disconnect();
    }
    if (breakdown != null) {
      throw breakdown;
    }
  }

  private boolean stayConnected() {
    try {
      WorkerLink current = link;
      if (current == null) {
        current = new WorkerLink(dialer.connect());
        link = current;
        List<RequiredLanguages> served = RequiredLanguages.metBy(fitness.languages(), gauntlet);
        current.subscribe(new Queues(host.gauntlet()), served, cores, this::take);
        dialer.succeeded();
        log.accept(readiness());
      }
      current.requireOpen();
      return true;
    } catch (IOException | ShutdownSignalException e) {
      disconnect();
      dialer.failed(e);
      return false;
    }
  }

  private String readiness() {
    return "Ready: "
        + host.name()
        + " takes "
        + (cores == 1 ? "1 job" : cores + " jobs")
        + " at a time from "
        + address
        + ", with Gauntlet "
        + host.gauntlet()
        + " and "
        + RequiredLanguages.of(fitness.languages(), gauntlet).description()
        + ".";
  }

  private void windUp() throws InterruptedException {
    try {
      connected().unsubscribe();
    } catch (IOException | ShutdownSignalException lost) {
      // Then no more jobs come either.
    }
    stopping = true;
    log.accept("Stopping, once the jobs under way are finished.");
    threads.shutdown();
    threads.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
  }

  private void disconnect() {
    Optional.ofNullable(link).ifPresent(WorkerLink::close);
    link = null;
  }

  private WorkerLink connected() throws IOException {
    return Optional.ofNullable(link).orElseThrow(() -> new IOException("no connection"));
  }

  private void take(Taken taken) {
    try {
      threads.execute(() -> work(taken));
    } catch (RejectedExecutionException stopped) {
      taken.settle(Fate.RETURNED);
    }
  }

  /** However it ends, the job is settled, so that it cannot block a core for good. */
  private void work(Taken taken) {
    Fate fate = Fate.RETURNED;
    try {
      if (taken.held() && !stopping && breakdown == null) {
        fate = attempt(taken);
      }
    } catch (IOException | UncheckedIOException | ShutdownSignalException e) {
      log.accept("A job goes back to the broker: " + BrokerConnector.reason(e) + ".");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      // A broken worker keeps its job until it has left, or it would be handed the same one again.
      if (fate != Fate.RETURNED || breakdown == null) {
        taken.settle(fate);
      }
    }
  }

  private Fate attempt(Taken taken) throws IOException, InterruptedException {
    JobMessage order;
    try {
      order = Messages.read(taken.delivery().getBody(), JobMessage.class);
      Messages.require(order.version().equals(host.gauntlet()), "it is for another version");
    } catch (Messages.Invalid e) {
      log.accept("Rejected a message that is no valid job: " + e.getMessage());
      return Fate.REJECTED;
    }
    String job = "Job " + order.job().id().substring(0, 8) + ": ";
    long start = System.nanoTime();
    log.accept(job + "started");
    JobResult result;
    try {
      result = judge(order, taken.needs());
    } catch (FileClient.CoordinatorGone gone) {
      log.accept(job + "dropped, because its coordinator has gone");
      return Fate.DONE;
    }
    boolean failed = result.verdict() == Verdict.JE;
    if (failed && !stillFit(order)) {
      return Fate.RETURNED;
    }
    send(order, result);
    log.accept(
        job
            + result.verdict()
            + " after "
            + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)
            + " ms"
            + (failed ? ": " + SafeText.line(SafeText.clip(result.message(), 300)) : ""));
    return Fate.DONE;
  }

  private JobResult judge(JobMessage order, RequiredLanguages queued) throws IOException {
    Job job = order.job();
    try {
      AssignedProblem task = task(order);
      Messages.require(
          task.hash().equals(job.problem()), "the problem here differs from the coordinator's");
      Messages.require(
          task.info().tests().stream().filter(t -> job.tests().contains(t.name())).count()
              == job.tests().size(),
          "the job names a test that the problem lacks");
      Messages.require(
          RequiredLanguages.of(job, task.suite().problem(), gauntlet).equals(queued),
          "languages.yaml here gives the source another language than the coordinator's does");
      return new JobRunner(gauntlet, host).run(job, task.suite());
    } catch (FileClient.CoordinatorGone | UncheckedIOException | ShutdownSignalException e) {
      throw e;
    } catch (RuntimeException e) {
      return fault(order, Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  private AssignedProblem task(JobMessage order) throws IOException {
    Optional<AssignedProblem> known = problems.find(order.problem());
    if (known.isPresent()) {
      return known.get();
    }
    try (FileClient files = connected().files(order)) {
      return problems.load(order.problem(), files);
    }
  }

  /** A worker that has broken fails jobs faster than the others judge them, so it must leave. */
  private boolean stillFit(JobMessage order) {
    problems.forget(order.problem());
    try {
      fitness.requireStillIn(gauntlet.capabilities(note -> {}));
      return true;
    } catch (JudgeFailureException fault) {
      breakdown = fault;
      return false;
    }
  }

  private void send(JobMessage order, JobResult result) throws IOException, InterruptedException {
    byte[] answer = Messages.write(new ResultMessage(cores, result));
    try {
      if (answer.length <= Messages.MAX_BYTES) {
        connected().send(order, answer);
        return;
      }
    } catch (ShutdownSignalException e) {
      if (!BrokerConnector.tooLarge(e)) {
        throw e;
      }
    }
    String why = "the result has " + answer.length + " bytes, too many for one message";
    connected().send(order, Messages.write(new ResultMessage(cores, fault(order, why))));
  }

  private JobResult fault(JobMessage order, String why) {
    return JobResult.judgeError(order.job().id(), host, "on " + host.name() + ", " + why);
  }
}
