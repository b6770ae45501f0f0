package dev.gauntlet.bench;

import static dev.gauntlet.bench.Figures.report;

import java.nio.file.Files;

/** Measures {@code grade} on classes of distinct right submissions and 40 small tests. */
final class GradeBenchmarks {
  static final int TESTS = 40;
  private static final int PARTS = 5;

  private GradeBenchmarks() {}

  static void writeClass(BenchmarkFolder folder, String name, int students) {
    for (int i = 1; i <= students; i++) {
      folder.write(name + "/s" + i + "/Main.java", SmallTestsProblem.solution(folder, i));
    }
  }

  static void requireAllAccepted(BenchmarkFolder folder, String results, int students) {
    String grades =
        BenchmarkFolder.io(() -> Files.readString(folder.path.resolve(results + "/grades.csv")));
    if (grades.lines().filter(row -> row.contains(",AC,")).count() != students) {
      throw new IllegalStateException("not everyone was accepted:\n" + grades);
    }
  }

  static void againstTheLoop(BenchmarkFolder folder) {
    SmallTestsProblem.write(folder, "p", TESTS);
    writeClass(folder, "class", 100);
    String loop =
        "seq %d %d 100 | xargs -n 1 -P %d sh -ec 'd=class/s$0; $JAVAC $d/Main.java; for t in p/data/*.in; do %s; done'";
    // The loop takes minutes, so it is run in parts, and the whole class is graded before each.
    double graded = 0;
    double looped = 0;
    for (int part = 1; part <= PARTS; part++) {
      folder.remove("cache");
      folder.remove("results");
      graded += Figures.seconds(() -> folder.gauntlet("grade p class --out results")) / PARTS;
      requireAllAccepted(folder, "results", 100);
      String script =
          loop.formatted(part, PARTS, BenchmarkFolder.CORES, SmallTestsProblem.LOOP_STEP);
      looped += Figures.seconds(() -> folder.shell(script));
    }
    report(
        "100 submissions: %.1f s; the loop on every core: %.1f s, %.1f times as long",
        graded, looped, looped / graded);
  }

  static void scale(BenchmarkFolder folder) {
    SmallTestsProblem.write(folder, "p", TESTS);
    writeClass(folder, "small", 200);
    writeClass(folder, "large", 2000);
    double first = Figures.seconds(() -> folder.gauntlet("grade p small --out a"));
    double again = Figures.medians(5, () -> folder.gauntlet("grade p small --out a"))[0];
    requireAllAccepted(folder, "a", 200);
    report(
        "200 submissions: %.1f s; again, unchanged: %.2f s, %.1f%%",
        first, again, 100 * again / first);
    folder.remove("cache");
    long[] peak = new long[1];
    double large =
        Figures.seconds(
            () -> peak[0] = Figures.peakMb(folder.startGauntlet("grade p large --out b")));
    requireAllAccepted(folder, "b", 2000);
    report(
        "2,000 submissions: %.1f s, %.1f times as long, the harness at most %d MB",
        large, large / first, peak[0]);
  }
}
