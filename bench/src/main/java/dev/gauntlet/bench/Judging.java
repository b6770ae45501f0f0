package dev.gauntlet.bench;

import static dev.gauntlet.bench.Bench.say;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What {@code judge} costs. */
final class Judging {
  private static final int TESTS = 90;

  private Judging() {}

  static void start(Bench bench) {
    SmallTests.write(bench, "p", TESTS);
    bench.write("Empty.java", "class Empty { public static void main(String[] args) {} }");
    bench.shell("$JAVAC Empty.java");
    String bundled = "judge boj9328 plain/Main.java";
    bench.gauntlet("judge p plain/Main.java");
    bench.gauntlet(bundled);
    bench.gauntlet("export boj9328 --out whole");
    String largest = bench.shell("ls -S $(find whole -name '*.in') | head -n 1").strip();
    double[] time =
        Bench.medians(
            11,
            () -> Bench.output(bench.start(List.of(Bench.JAVA, "Empty")), 0),
            () -> bench.gauntlet("--version"),
            () -> bench.gauntlet("judge p plain/Main.java"),
            () -> bench.gauntlet(bundled),
            () -> bench.shell("exec $JAVA -cp plain Main <" + largest));
    say("a bare JVM start: %.0f ms", time[0] * 1000);
    say("--version: %.1f starts", time[1] / time[0]);
    say("judging again, %d small tests: %.1f starts", TESTS, time[2] / time[0]);
    say("judging again, boj9328 with its large tests: %.1f starts", time[3] / time[0]);
    say("bare java on the largest of those tests alone: %.1f starts", time[4] / time[0]);
  }

  static void cold(Bench bench) {
    SmallTests.write(bench, "one", 1);
    SmallTests.write(bench, "many", 1 + TESTS);
    String flags = " plain/Main.java --cold --jobs 1";
    String loop =
        "ls many/data/*.in | xargs -n 1 -P %d sh -c 'exec $JAVA -cp plain Main <$0 >/dev/null'";
    bench.gauntlet("judge one" + flags);
    double[] time =
        Bench.medians(
            5,
            () -> bench.gauntlet("judge one" + flags),
            () ->
                bench.shell(
                    "for t in many/data/*.in; do $JAVA -cp plain Main <$t >/dev/null; done"),
            () -> bench.gauntlet("judge many" + flags),
            () -> bench.shell(loop.formatted(Bench.CORES)),
            () -> bench.gauntlet("judge many plain/Main.java --cold"));
    for (int side = 1; side < time.length; side += 2) {
      double bare = 1000 * time[side] / (1 + TESTS);
      double boxed = 1000 * (time[side + 1] - time[0]) / TESTS;
      say(
          "each further test, %s: %.1f ms; bare java likewise: %.1f ms; %.2f times",
          side == 1 ? "one at a time" : "on every core", boxed, bare, boxed / bare);
    }
  }

  static void newSolution(Bench bench) {
    SmallTests.write(bench, "p", TESTS);
    bench.gauntlet("judge p plain/Main.java");
    AtomicInteger version = new AtomicInteger();
    String loop =
        "$JAVAC -d built new/Main.java; export d=built; ls p/data/*.in | xargs -n 1 -P %d sh -c 't=$0; %s'";
    double[] time =
        Bench.medians(
            5,
            () -> {
              bench.write("new/Main.java", SmallTests.solution(bench, version.incrementAndGet()));
              bench.gauntlet("judge p new/Main.java");
            },
            () -> bench.shell(loop.formatted(Bench.CORES, SmallTests.STEP)),
            () -> bench.shell(loop.formatted(1, SmallTests.STEP)));
    say("a new solution on %d small tests: %.2f s", TESTS, time[0]);
    say("the loop on every core: %.2f s, %.1f times as long", time[1], time[1] / time[0]);
    say("the loop a test at a time: %.2f s, %.1f times as long", time[2], time[2] / time[0]);
  }

  static void hugeInput(Bench bench) {
    bench.write("p/problem.yaml", "limits: {time_limit: 10}\n");
    bench.write(
        "p/tests.yaml",
        """
        reference: Count.java
        input:
          format: |
            n: int 1..10^7
            repeat n
              line: string 99 of [a-z]
        groups:
          - {name: huge, tests: [Lines]}
        """);
    String main = "class %s { public static void main(String[] args) throws Exception { %s } }";
    bench.write(
        "p/generators/Lines.java",
        main.formatted(
            "Lines",
            "System.out.println(2_100_000); String lines = (\"x\".repeat(99) + \"\\n\").repeat(1000);"
                + " for (int i = 0; i < 2100; i++) System.out.print(lines);"));
    bench.write(
        "p/Count.java",
        main.formatted(
            "Count",
            "System.out.println(System.in.transferTo(java.io.OutputStream.nullOutputStream()));"));
    long peak = Bench.peakMb(bench.startGauntlet("judge p p/Count.java"));
    say("the harness, making, validating and judging a 200 MB input: %d MB at most", peak);
  }
}
