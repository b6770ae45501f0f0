package dev.gauntlet.bench;

import static dev.gauntlet.bench.Figures.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Measures the speed and memory of {@code stress}, and its search for the worst case. */
final class StressBenchmarks {
  private static final int LOOP_CASES = 100;

  /** Each entry has a problem, a slow solution, and the maximum input size in bytes. */
  private static final List<String> SLOW =
      List.of(
          "boj30894 time_limit_exceeded/SightAtEveryStep 1000",
          "boj30894 memory_limit_exceeded/MarksWhenTakenOut 80",
          "boj9328 time_limit_exceeded/KeySetStates 120");

  private StressBenchmarks() {}

  /** Writes three programs, and returns the command that stress-tests them. */
  private static String writePrograms(
      BenchmarkFolder folder, SampleLanguage tools, SampleLanguage solution) {
    return "stress --generator %s --reference %s %s"
        .formatted(
            tools.writeTool(folder, "gen"),
            tools.writeSolution(folder, "ref", 1),
            solution.writeSolution(folder, "sol", 2));
  }

  /** Neither side's time includes the first compiling. */
  static void rate(BenchmarkFolder folder, SampleLanguage tools, SampleLanguage solution) {
    String command = writePrograms(folder, tools, solution);
    folder.shell(
        String.join("; ", tools.buildIn("gen"), tools.buildIn("ref"), solution.buildIn("sol")));
    String loop =
        "seq %d | xargs -n 1 -P %d sh -ec '%s $0 >$0.in; %s <$0.in >$0.ans; %s <$0.in | cmp - $0.ans'";
    int cases = solution == SampleLanguage.CPP ? 10 * LOOP_CASES : LOOP_CASES;
    String script =
        loop.formatted(
            cases,
            BenchmarkFolder.CORES,
            tools.runIn("gen"),
            tools.runIn("ref"),
            solution.runIn("sol"));

    double before = Figures.seconds(() -> folder.shell(script));
    double[] rates = {casesPerSecond(folder, command), casesPerSecond(folder, command)};
    double looped = 2 * cases / (before + Figures.seconds(() -> folder.shell(script)));
    report("the shell loop on every core: %.1f cases a second", looped);
    report("with an empty cache: %.0f a second, %.1f times the loop", rates[0], rates[0] / looped);
    report("again: %.0f a second, %.1f times the loop", rates[1], rates[1] / looped);
    if (tools == SampleLanguage.JAVA) {
      double rate = casesPerSecond(folder, "stress boj9328 sol/Main.java");
      report("on boj9328's own inputs: %.0f a second, %.0f times the loop", rate, rate / looped);
    }
  }

  private static double casesPerSecond(BenchmarkFolder folder, String command) {
    String json = folder.gauntlet(command + " --seconds 10 --json");
    return Figures.jsonNumber(json, "cases") / Figures.jsonNumber(json, "seconds");
  }

  /** Three Python programs would take an hour and a half, so only the solution is in Python. */
  static void millionCases(BenchmarkFolder folder, SampleLanguage language) {
    SampleLanguage tools = language == SampleLanguage.PYTHON ? SampleLanguage.JAVA : language;
    Process stress =
        folder.startGauntlet(writePrograms(folder, tools, language) + " --cases 1000000 --json");
    List<Long> harness = new ArrayList<>();
    List<Long> boxes = new ArrayList<>();
    while (!BenchmarkFolder.io(() -> stress.waitFor(1, TimeUnit.SECONDS))) {
      harness.add(Figures.statusMb(stress.toHandle(), "VmRSS"));
      boxes.add(stress.descendants().mapToLong(box -> Figures.statusMb(box, "VmRSS")).sum());
    }
    String json = BenchmarkFolder.output(stress, 0);
    report(
        "%.0f cases in %.0f s",
        Figures.jsonNumber(json, "cases"), Figures.jsonNumber(json, "seconds"));
    report(
        "peak MB in each fifth of the run: harness %s, all boxes %s",
        peakOfEachFifth(harness), peakOfEachFifth(boxes));
  }

  private static List<Long> peakOfEachFifth(List<Long> samples) {
    List<Long> peaks = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      List<Long> part = samples.subList(samples.size() * i / 5, samples.size() * (i + 1) / 5);
      peaks.add(part.stream().max(Long::compare).orElse(0L));
    }
    return peaks;
  }

  /**
   * Both sides get the same number of cases on one core, so the steps do not depend on the host.
   */
  static void worst(BenchmarkFolder folder) {
    for (String entry : SLOW) {
      String[] word = entry.split(" ");

      String command =
          "stress %s solutions/%1$s/%s.java --worst time --max-bytes %s --cases 40 --jobs 1 --json"
              .formatted((Object[]) word);
      double[][] cost = new double[2][3];
      for (int seed = 0; seed < 3; seed++) {
        for (int side = 0; side < 2; side++) {
          String flags = " --seed " + seed + (side == 0 ? "" : " --unguided");
          String json = BenchmarkFolder.output(folder.startGauntlet(command + flags), 1);
          cost[side][seed] = steps(json);
        }
      }
      report(
          "%s %s, up to %s bytes: guided %s, unguided %s",
          word[0], word[1], word[2], describeMedian(cost[0]), describeMedian(cost[1]));
    }
  }

  private static String describeMedian(double[] steps) {
    double median = Figures.median(steps);
    return Double.isInfinite(median)
        ? "stopped"
        : String.format(Locale.ROOT, "%,.0f steps", median);
  }

  /** A run that broke a limit has no count. */
  private static double steps(String json) {
    return json.contains("\"steps\":")
        ? Figures.jsonNumber(json, "steps")
        : Double.POSITIVE_INFINITY;
  }
}
