package dev.gauntlet.bench;

import static dev.gauntlet.bench.Bench.say;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the JVM's flags do to the textbook solution to boj14442, which sits just under the limit.
 */
final class Flags {
  private static final String SERIAL = "-Xms256m -XX:+UseSerialGC";
  private static final String EAGER = SERIAL + " -Xmn16m -XX:PerMethodTrapLimit=0";
  private static final String CHOSEN = EAGER + " -XX:Tier3InvocationThreshold=1000";
  private static final List<String> TRIED =
      List.of(
          CHOSEN,
          EAGER,
          "-XX:+UseG1GC",
          "-XX:+UseParallelGC",
          SERIAL,
          SERIAL + " -Xmn8m",
          SERIAL + " -Xmn16m",
          CHOSEN + " -XX:+UseTransparentHugePages",
          CHOSEN + " -XX:TieredStopAtLevel=1");
  private static final int ROUNDS = 9;

  private Flags() {}

  static void run(Bench bench) {
    bench.write("heavy.in", bench.gauntlet("show boj14442 heavy/sealed-exit --input"));
    bench.write("Textbook.java", bench.read("solutions/boj14442/borderline/Textbook.java"));
    bench.shell("$JAVAC Textbook.java");
    double[][] cpu = new double[TRIED.size()][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < TRIED.size(); i++) {
        String times =
            bench.shell("$JAVA -Xmx256m " + TRIED.get(i) + " Textbook <heavy.in >/dev/null; times");
        Matcher seconds = Pattern.compile("m([\\d.]+)s").matcher(times);
        while (seconds.find()) {
          cpu[i][round] += Double.parseDouble(seconds.group(1));
        }
      }
    }
    for (int i = 0; i < TRIED.size(); i++) {
      double median = Bench.median(cpu[i]);
      say(
          "%.2f s of CPU, %.2f times the first: %s",
          median, median / Bench.median(cpu[0]), TRIED.get(i));
    }
  }
}
