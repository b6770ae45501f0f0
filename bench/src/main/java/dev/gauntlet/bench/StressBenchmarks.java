package dev.gauntlet.bench;

import static dev.gauntlet.bench.Figures.report;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Measures the speed and memory of {@code stress}, and its search for the worst case. */
final class StressBenchmarks {
  private static final int LOOP_CASES = 150;
  private static final String STRESS_OWN_FILES =
      "stress --reference Brute.java --generator Gen.java Main.java";
  private static final String GENERATOR =
      """
      public class Gen {
        public static void main(String[] args) {
          java.util.Random random = new java.util.Random(Long.parseLong(args[0]));
          int h = 2 + random.nextInt(9), w = 2 + random.nextInt(9);
          StringBuilder out = new StringBuilder("1\\n" + h + " " + w + "\\n");
          for (int i = 1; i <= h * w; i++) {
            out.append("....**$aAbB".charAt(random.nextInt(11))).append(i % w == 0 ? "\\n" : "");
          }
          System.out.println(out + "0");
        }
      }
      """;

  /**
   * Each entry has a problem, a slow solution, the cost to raise, and the maximum input size in
   * bytes.
   */
  private static final List<String> SLOW =
      List.of(
          "boj9328 time_limit_exceeded/KeySetStates time 120",
          "boj9328 time_limit_exceeded/KeySetStates time 600",
          "boj14442 time_limit_exceeded/DepthFirst time 10000",
          "boj14442 memory_limit_exceeded/MarksWhenTakenOut memory 150",
          "boj14442 borderline/Textbook time 1100000",
          "boj30894 time_limit_exceeded/SightAtEveryStep time 10000",
          "boj30894 memory_limit_exceeded/MarksWhenTakenOut memory 400");

  private StressBenchmarks() {}

  private static void writePrograms(BenchmarkFolder folder) {
    folder.write("Gen.java", GENERATOR);
    folder.write(
        "Brute.java",
        folder.readProjectFile("problems/boj9328/reference/Keys.java").replace("Keys", "Brute"));
    folder.write("Main.java", SmallTestsProblem.solution(folder, 0));
  }

  static void rate(BenchmarkFolder folder) {
    writePrograms(folder);
    folder.shell("$JAVAC Gen.java Brute.java Main.java");
    String loop =
        "seq %d | xargs -n 1 -P %d sh -ec '$JAVA Gen $0 >$0.in; $JAVA Brute <$0.in >$0.ans; $JAVA Main <$0.in | cmp - $0.ans'";
    double looped =
        LOOP_CASES
            / Figures.seconds(
                () -> folder.shell(loop.formatted(LOOP_CASES, BenchmarkFolder.CORES)));
    report("the shell loop on every core: %.1f cases a second", looped);
    for (String command : List.of(STRESS_OWN_FILES, "stress boj9328 Main.java")) {
      String json = folder.gauntlet(command + " --seconds 10 --json");
      double rate = Figures.jsonNumber(json, "cases") / Figures.jsonNumber(json, "seconds");
      report("%s: %.0f a second, %.0f times the loop", command, rate, rate / looped);
    }
  }

  static void millionCases(BenchmarkFolder folder) {
    writePrograms(folder);
    Process stress = folder.startGauntlet(STRESS_OWN_FILES + " --cases 1000000 --json");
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

  static void worst(BenchmarkFolder folder) {
    for (String entry : SLOW) {
      String[] word = entry.split(" ");
      boolean time = word[2].equals("time");
      String command =
          "stress %s solutions/%1$s/%s.java --worst %s --max-bytes %s --seconds 6 --json"
              .formatted((Object[]) word);
      double[][] cost = new double[2][3];
      for (int seed = 0; seed < 3; seed++) {
        for (int side = 0; side < 2; side++) {
          String flags = " --seed " + seed + (side == 0 ? "" : " --unguided");
          String json = BenchmarkFolder.output(folder.startGauntlet(command + flags), 1);
          cost[side][seed] =
              time
                  ? Figures.jsonNumber(json, "cpuMs")
                  : Figures.jsonNumber(json, "memoryKb") / 1024;
        }
      }
      double guided = Figures.median(cost[0]);
      double sampled = Figures.median(cost[1]);
      report(
          "%s %s, up to %s bytes: guided %.0f, sampled %.0f %s: %.1f times",
          word[0], word[1], word[3], guided, sampled, time ? "ms" : "MB", guided / sampled);
    }
  }
}
