package dev.gauntlet.bench;

import static dev.gauntlet.bench.Bench.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a broker costs. $GAUNTLET_BROKER names one that has no other workers. Its CPU time is known
 * only if it runs on this machine, as the process $GAUNTLET_BROKER_PID.
 */
final class Brokering {
  private static final int ROUNDS = 3;
  private static final int LARGE = 200;
  private static final int SMALL = 20;
  private static final int IDLE_SECONDS = 10;
  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

  private final Bench bench;
  private final String uri;
  private final Optional<ProcessHandle> broker =
      Optional.ofNullable(System.getenv("GAUNTLET_BROKER_PID"))
          .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow());

  /** In seconds. */
  private record Cost(double wall, double coordinatorCpu, double brokerCpu) {}

  private Brokering(Bench bench, String uri) {
    this.bench = bench;
    this.uri = uri;
  }

  static void run(Bench bench) {
    String uri = System.getenv().getOrDefault("GAUNTLET_BROKER", "");
    if (uri.isEmpty()) {
      throw new IllegalStateException("set GAUNTLET_BROKER to the address of a RabbitMQ");
    }
    new Brokering(bench, uri).measure();
  }

  private void measure() {
    SmallTests.write(bench, "p", Grading.TESTS);
    Grading.writeClass(bench, "large", LARGE);
    Grading.writeClass(bench, "small", SMALL);
    double[] local = new double[ROUNDS];
    double[] remote = new double[ROUNDS];
    double[] coordinator = new double[ROUNDS];
    double[] inBroker = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      forget();
      local[round] = Bench.seconds(() -> bench.gauntlet("grade p large --out results --jobs 2"));
      Grading.requireAllAccepted(bench, "results", LARGE);
      Cost large = throughWorkers("large", LARGE);
      Cost small = throughWorkers("small", SMALL);
      remote[round] = large.wall();
      coordinator[round] = (large.coordinatorCpu() - small.coordinatorCpu()) / (LARGE - SMALL);
      inBroker[round] = (large.brokerCpu() - small.brokerCpu()) / (LARGE - SMALL);
    }
    double here = Bench.median(local);
    double there = Bench.median(remote);
    say(
        "%d submissions: --jobs 2 takes %.1f s; two one-core workers %.1f s, %.0f%% of its throughput",
        LARGE, here, there, 100 * here / there);
    say("a submission keeps a worker's core for %.0f ms", 2000 * there / LARGE);
    say("each further one costs the coordinator %.1f ms of CPU", 1000 * Bench.median(coordinator));
    if (broker.isEmpty()) {
      say("set GAUNTLET_BROKER_PID for the broker's cost");
      return;
    }
    double before = brokerCpu();
    pause(IDLE_SECONDS * 1000);
    double idle = (brokerCpu() - before) / IDLE_SECONDS;
    say(
        "and the broker %.1f ms, of which it would spend %.1f ms idle too",
        1000 * Bench.median(inBroker), 1000 * idle * there / LARGE);
  }

  /** So that neither side finds anything compiled or judged. */
  private void forget() {
    List.of("results", "cache", "worker0", "worker1").forEach(bench::remove);
  }

  private Cost throughWorkers(String submissions, int students) {
    forget();
    List<Process> workers = new ArrayList<>();
    try {
      for (int i = 0; i < 2; i++) {
        workers.add(start("exec \"$0\" worker --jobs 1 2>log" + i, "worker" + i));
      }
      for (int i = 0; i < 2; i++) {
        awaitReady(workers.get(i), bench.folder.resolve("log" + i));
      }
      String grade = "\"$0\" grade p " + submissions + " --out results >/dev/null; times";
      double before = brokerCpu();
      String[] times = new String[1];
      double wall = Bench.seconds(() -> times[0] = Bench.output(start(grade, "cache"), 0));
      double inBroker = brokerCpu() - before;
      Grading.requireAllAccepted(bench, "results", students);
      double cpu =
          TIME.matcher(times[0])
              .results()
              .mapToDouble(
                  t -> 60 * Double.parseDouble(t.group(1)) + Double.parseDouble(t.group(2)))
              .sum();
      return new Cost(wall, cpu, inBroker);
    } finally {
      workers.forEach(Process::destroy);
      workers.forEach(worker -> Bench.io(worker::waitFor));
      List.of("log0", "log1").forEach(bench::remove);
    }
  }

  private Process start(String script, String cache) {
    return bench.start(
        List.of("sh", "-ec", script, bench.home.resolve("gauntlet").toString()),
        Map.of("GAUNTLET_BROKER", uri, "GAUNTLET_CACHE", bench.folder.resolve(cache).toString()));
  }

  private static void awaitReady(Process worker, Path log) {
    for (String said = ""; !said.contains("Ready"); pause(100)) {
      if (!worker.isAlive() || said.contains("No connection")) {
        throw new IllegalStateException("a worker cannot start: " + read(log));
      }
      said = read(log);
    }
  }

  private static String read(Path log) {
    return Files.exists(log) ? Bench.io(() -> Files.readString(log)) : "";
  }

  private double brokerCpu() {
    return broker.map(p -> p.info().totalCpuDuration().orElseThrow().toNanos() / 1e9).orElse(0.0);
  }

  private static void pause(long ms) {
    Bench.io(
        () -> {
          Thread.sleep(ms);
          return ms;
        });
  }
}
