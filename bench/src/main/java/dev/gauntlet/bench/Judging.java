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
    double[] time =
        Bench.medians(
            11,
            () -> Bench.output(bench.start(List.of(Bench.JAVA, "Empty")), 0),
            () -> bench.gauntlet("--version"),
            () -> bench.gauntlet("judge p plain/Main.java"),
            () -> bench.gauntlet(bundled));
    say("a bare JVM start: %.0f ms", time[0] * 1000);
    say("--version: %.1f starts", time[1] / time[0]);
    say("judging again, %d small tests: %.1f starts", TESTS, time[2] / time[0]);
    say("judging again, boj9328 with its large tests: %.1f starts", time[3] / time[0]);
  }

  static void cold(Bench bench) {
    SmallTests.write(bench, "one", 1);
    SmallTests.write(bench, "many", 1 + TESTS);
    String flags = " plain/Main.java --cold --jobs 1";
    String loop = "for t in many/data/*.in; do $JAVA %s Main <$t >/dev/null; done";
    bench.gauntlet("judge one" + flags);
    bench.shell("${JAVA%va}r --create --no-compress --no-manifest --file plain.jar -C plain .");
    double[] time =
        Bench.medians(
            3,
            () -> bench.shell(loop.formatted("-cp plain")),
            () -> bench.shell(loop.formatted("-XX:+UseSerialGC -XX:-UsePerfData -cp plain.jar")),
            () -> bench.gauntlet("judge one" + flags),
            () -> bench.gauntlet("judge many" + flags),
            () -> bench.gauntlet("judge many plain/Main.java --cold"));
    double bare = 1000 * time[0] / (1 + TESTS);
    double alike = 1000 * time[1] / (1 + TESTS);
    double boxed = 1000 * (time[3] - time[2]) / TESTS;
    double parallel = 1000 * (time[4] - time[2]) / TESTS;
    say("bare java: %.1f ms; with the same collector, from a jar: %.1f ms", bare, alike);
    say(
        "each further test, one at a time: %.1f ms, %.2f and %.2f times those",
        boxed, boxed / bare, boxed / alike);
    say(
        "each further test, on every core: %.1f ms, %.2f times bare java",
        parallel, parallel / bare);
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
