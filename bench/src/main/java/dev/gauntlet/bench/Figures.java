package dev.gauntlet.bench;

import static dev.gauntlet.bench.BenchmarkFolder.io;
import static dev.gauntlet.bench.BenchmarkFolder.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures time and memory, and prints the figures. */
final class Figures {
  private Figures() {}

  static double seconds(Runnable work) {
    long started = System.nanoTime();
    work.run();
    return (System.nanoTime() - started) / 1e9;
  }

  /**
   * Returns the median seconds of each side. The sides take turns, because a host's speed drifts.
   */
  static double[] medians(int rounds, Runnable... sides) {
    double[][] times = new double[sides.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int side = 0; side < sides.length; side++) {
        times[side][round] = seconds(sides[side]);
      }
    }
    return Arrays.stream(times).mapToDouble(Figures::median).toArray();
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  /** Returns a field of /proc/PID/status in MB, or 0 if the process has ended. */
  static long statusMb(ProcessHandle process, String field) {
    try {
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
      Matcher line = Pattern.compile(field + ":\\s*(\\d+)").matcher(status);
      return line.find() ? Long.parseLong(line.group(1)) / 1024 : 0;
    } catch (IOException gone) {
      return 0;
    }
  }

  /** Waits for a command that prints little, and returns its peak resident memory in MB. */
  static long peakMb(Process process) {
    long peak = 0;
    while (process.isAlive()) {
      peak = Math.max(peak, statusMb(process.toHandle(), "VmHWM"));
      io(() -> process.waitFor(20, TimeUnit.MILLISECONDS));
    }
    output(process, 0);
    return peak;
  }

  static double jsonNumber(String json, String field) {
    Matcher found = Pattern.compile("\"" + field + "\":([\\d.]+)").matcher(json);
    if (!found.find()) {
      throw new IllegalStateException("no " + field + " in " + json);
    }
    return Double.parseDouble(found.group(1));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void report(String format, Object... values) {
    System.out.println("  " + String.format(Locale.ROOT, format, values));
  }
}
