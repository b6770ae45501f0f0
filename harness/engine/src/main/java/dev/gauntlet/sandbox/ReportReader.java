package dev.gauntlet.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongPredicate;

/** Reads the launcher's report channel, whose lines are described in main.c. */
final class ReportReader {
  private static final int SIGKILL = 9;
  private static final String RETRY = "Run the command again; 'gauntlet doctor' checks this host.";

  private ReportReader() {}

  /**
   * Waits for the box to end.
   *
   * @param goOn given each pulse's CPU time; when it says no, the wait ends as a fault
   */
  static Measurements read(InputStream channel, LongPredicate goOn) throws IOException {
    String line = line(channel);
    while (line.startsWith("pulse ")) {
      if (!goOn.test(Long.parseLong(line.substring(6)))) {
        throw new JudgeFailureException("the box was given up", RETRY);
      }
      line = line(channel);
    }
    String[] end = line.split(" ");
    if (end.length != 7 || !end[0].equals("end")) {
      throw new JudgeFailureException(
          line.isEmpty() ? "the sandbox's launcher was killed" : "the sandbox failed: " + line,
          RETRY);
    }
    if (end[1].equals("STARVED")) {
      throw new JudgeFailureException("the host is too busy to give the program a core", RETRY);
    }
    int signal = Integer.parseInt(end[3]);
    if (end[1].equals("ABANDONED") || (end[1].equals("NONE") && signal == SIGKILL)) {
      throw new JudgeFailureException(
          "something outside the sandbox killed the program, as a host short of memory does",
          RETRY);
    }
    String errors = line(channel);
    int size = errors.startsWith("errors ") ? Integer.parseInt(errors.substring(7)) : 0;
    return new Measurements(
        Measurements.Stop.valueOf(end[1]),
        Integer.parseInt(end[2]),
        signal,
        Long.parseLong(end[4]),
        Long.parseLong(end[5]),
        Long.parseLong(end[6]),
        new String(channel.readNBytes(size), UTF_8));
  }

  /** A line that was cut short is no line. */
  private static String line(InputStream channel) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int c = channel.read(); c != '\n'; c = channel.read()) {
      if (c < 0) {
        return "";
      }
      line.write(c);
    }
    return line.toString(UTF_8);
  }
}
