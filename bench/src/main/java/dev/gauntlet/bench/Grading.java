package dev.gauntlet.bench;

import static dev.gauntlet.bench.Bench.say;

import java.nio.file.Files;

/** What {@code grade} costs, on classes of distinct right submissions and 40 small tests. */
final class Grading {
  static final int TESTS = 40;
  private static final int PARTS = 5;

  private Grading() {}

  static void writeClass(Bench bench, String name, int students) {
    for (int i = 1; i <= students; i++) {
      bench.write(name + "/s" + i + "/Main.java", SmallTests.solution(bench, i));
    }
  }

  static void requireAllAccepted(Bench bench, String results, int students) {
    String grades = Bench.io(() -> Files.readString(bench.folder.resolve(results + "/grades.csv")));
    if (grades.lines().filter(row -> row.contains(",AC,")).count() != students) {
      throw new IllegalStateException("not everyone was accepted:\n" + grades);
    }
  }

  static void againstTheLoop(Bench bench) {
    SmallTests.write(bench, "p", TESTS);
    writeClass(bench, "class", 100);
    String loop =
        "seq %d %d 100 | xargs -n 1 -P %d sh -ec 'd=class/s$0; $JAVAC $d/Main.java; for t in p/data/*.in; do %s; done'";
    // The loop takes minutes, so it is run in parts, and the whole class is graded before each.
    double graded = 0;
    double looped = 0;
    for (int part = 1; part <= PARTS; part++) {
      bench.remove("cache");
      bench.remove("results");
      graded += Bench.seconds(() -> bench.gauntlet("grade p class --out results")) / PARTS;
      requireAllAccepted(bench, "results", 100);
      String script = loop.formatted(part, PARTS, Bench.CORES, SmallTests.STEP);
      looped += Bench.seconds(() -> bench.shell(script));
    }
    say(
        "100 submissions: %.1f s; the loop on every core: %.1f s, %.1f times as long",
        graded, looped, looped / graded);
  }

  static void scale(Bench bench) {
    SmallTests.write(bench, "p", TESTS);
    writeClass(bench, "small", 200);
    writeClass(bench, "large", 2000);
    double first = Bench.seconds(() -> bench.gauntlet("grade p small --out a"));
    double again = Bench.medians(5, () -> bench.gauntlet("grade p small --out a"))[0];
    requireAllAccepted(bench, "a", 200);
    say(
        "200 submissions: %.1f s; again, unchanged: %.2f s, %.1f%%",
        first, again, 100 * again / first);
    bench.remove("cache");
    long[] peak = new long[1];
    double large =
        Bench.seconds(() -> peak[0] = Bench.peakMb(bench.startGauntlet("grade p large --out b")));
    requireAllAccepted(bench, "b", 2000);
    say(
        "2,000 submissions: %.1f s, %.1f times as long, the harness at most %d MB",
        large, large / first, peak[0]);
  }
}
