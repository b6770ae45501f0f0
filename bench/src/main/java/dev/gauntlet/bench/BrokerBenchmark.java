package dev.gauntlet.bench;

import static dev.gauntlet.bench.Figures.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Measures the cost of grading through a broker. $GAUNTLET_BROKER names a broker that has no other
 * workers. Its CPU time is known only if it runs on this machine, as the process
 * $GAUNTLET_BROKER_PID.
 */
final class BrokerBenchmark {
  private static final int ROUNDS = 3;
  private static final int LARGE = 200;
  private static final int SMALL = 20;
  private static final int IDLE_SECONDS = 10;
  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

  private final BenchmarkFolder folder;
  private final String uri;
  private final Optional<ProcessHandle> broker =
      Optional.ofNullable(System.getenv("GAUNTLET_BROKER_PID"))
          .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow());

  /** The seconds that one run took. */
  private record Cost(double wall, double coordinatorCpu, double brokerCpu) {}

  private BrokerBenchmark(BenchmarkFolder folder, String uri) {
    this.folder = folder;
    this.uri = uri;
  }

  static void run(BenchmarkFolder folder) {
    String uri = System.getenv().getOrDefault("GAUNTLET_BROKER", "");
    if (uri.isEmpty()) {
      throw new IllegalStateException("set GAUNTLET_BROKER to the address of a RabbitMQ");
    }
    new BrokerBenchmark(folder, uri).measure();
  }

  private void measure() {
    SmallTestsProblem.write(folder, "p", GradeBenchmarks.TESTS);
    GradeBenchmarks.writeClass(folder, "large", LARGE);
    GradeBenchmarks.writeClass(folder, "small", SMALL);
    double[] local = new double[ROUNDS];
    double[] remote = new double[ROUNDS];
    double[] coordinator = new double[ROUNDS];
    double[] inBroker = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      removeCachesAndResults();
      local[round] = Figures.seconds(() -> folder.gauntlet("grade p large --out results --jobs 2"));
      GradeBenchmarks.requireAllAccepted(folder, "results", LARGE);
      Cost large = throughWorkers("large", LARGE);
      Cost small = throughWorkers("small", SMALL);
      remote[round] = large.wall();
      coordinator[round] = (large.coordinatorCpu() - small.coordinatorCpu()) / (LARGE - SMALL);
      inBroker[round] = (large.brokerCpu() - small.brokerCpu()) / (LARGE - SMALL);
    }
    double localSeconds = Figures.median(local);
    double remoteSeconds = Figures.median(remote);
    report(
        "%d submissions: --jobs 2 takes %.1f s; two one-core workers %.1f s, %.0f%% of its throughput",
        LARGE, localSeconds, remoteSeconds, 100 * localSeconds / remoteSeconds);
    report("a submission keeps a worker's core for %.0f ms", 2000 * remoteSeconds / LARGE);
    report(
        "each further one costs the coordinator %.1f ms of CPU",
        1000 * Figures.median(coordinator));
    if (broker.isEmpty()) {
      report("set GAUNTLET_BROKER_PID for the broker's cost");
      return;
    }
    double before = brokerCpu();
    pause(IDLE_SECONDS * 1000);
    double idle = (brokerCpu() - before) / IDLE_SECONDS;
    report(
        "and the broker %.1f ms, of which it would spend %.1f ms idle too",
        1000 * Figures.median(inBroker), 1000 * idle * remoteSeconds / LARGE);
  }

  /** Neither side may find anything already compiled or judged. */
  private void removeCachesAndResults() {
    List.of("results", "cache", "worker0", "worker1").forEach(folder::remove);
  }

  private Cost throughWorkers(String submissions, int students) {
    removeCachesAndResults();
    List<Process> workers = new ArrayList<>();
    try {
      for (int i = 0; i < 2; i++) {
        workers.add(start("exec \"$0\" worker --jobs 1 2>log" + i, "worker" + i));
      }
      for (int i = 0; i < 2; i++) {
        awaitReady(workers.get(i), folder.path.resolve("log" + i));
      }
      String grade = "\"$0\" grade p " + submissions + " --out results >/dev/null; times";
      double before = brokerCpu();
      String[] times = new String[1];
      double wall =
          Figures.seconds(() -> times[0] = BenchmarkFolder.output(start(grade, "cache"), 0));
      double inBroker = brokerCpu() - before;
      GradeBenchmarks.requireAllAccepted(folder, "results", students);
      double cpu =
          TIME.matcher(times[0])
              .results()
              .mapToDouble(
                  t -> 60 * Double.parseDouble(t.group(1)) + Double.parseDouble(t.group(2)))
              .sum();
      return new Cost(wall, cpu, inBroker);
    } finally {
      workers.forEach(Process::destroy);
      workers.forEach(worker -> BenchmarkFolder.io(worker::waitFor));
      List.of("log0", "log1").forEach(folder::remove);
    }
  }

  private Process start(String script, String cache) {
    return folder.start(
        List.of("sh", "-ec", script, folder.home.resolve("gauntlet").toString()),
        Map.of("GAUNTLET_BROKER", uri, "GAUNTLET_CACHE", folder.path.resolve(cache).toString()));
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
    return Files.exists(log) ? BenchmarkFolder.io(() -> Files.readString(log)) : "";
  }

  private double brokerCpu() {
    return broker.map(p -> p.info().totalCpuDuration().orElseThrow().toNanos() / 1e9).orElse(0.0);
  }

  private static void pause(long ms) {
    BenchmarkFolder.io(
        () -> {
          Thread.sleep(ms);
          return ms;
        });
  }
}
