package dev.gauntlet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scratch folder with a cache of its own, and the means to run and time commands in it. */
final class Bench implements AutoCloseable {
  static final int CORES = Runtime.getRuntime().availableProcessors();
  static final String JAVA = System.getProperty("java.home") + "/bin/java";
  static final String JAVAC = JAVA + "c";

  final Path home;
  final Path folder;

  interface Io<T> {
    T get() throws IOException, InterruptedException;
  }

  Bench(Path home) {
    this.home = home;
    this.folder = io(() -> Files.createTempDirectory("gauntlet-bench"));
  }

  static <T> T io(Io<T> work) {
    try {
      return work.get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  Path write(String name, String text) {
    Path file = folder.resolve(name);
    io(() -> Files.createDirectories(file.getParent()));
    return io(() -> Files.writeString(file, text));
  }

  String read(String inProject) {
    return io(() -> Files.readString(home.resolve(inProject)));
  }

  Process start(List<String> command) {
    return start(command, Map.of());
  }

  Process start(List<String> command, Map<String, String> variables) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("GAUNTLET_CACHE", folder.resolve("cache").toString());
    builder.environment().put("JAVA", JAVA);
    builder.environment().put("JAVAC", JAVAC);
    builder.environment().remove("GAUNTLET_BROKER");
    builder.environment().putAll(variables);
    builder.redirectInput(new File("/dev/null")).redirectError(ProcessBuilder.Redirect.INHERIT);
    return io(builder::start);
  }

  Process startGauntlet(String arguments) {
    List<String> command = new ArrayList<>(List.of(home.resolve("gauntlet").toString()));
    for (String word : arguments.split(" ")) {
      command.add(word.startsWith("solutions/") ? home.resolve(word).toString() : word);
    }
    return start(command);
  }

  /** What a process prints. A figure from a run that went wrong is worthless, so that throws. */
  static String output(Process process, int highestExitCode) {
    String printed = io(() -> new String(process.getInputStream().readAllBytes(), UTF_8));
    int exitCode = io(process::waitFor);
    if (exitCode > highestExitCode) {
      throw new IllegalStateException("exit code " + exitCode + " after:\n" + printed);
    }
    return printed;
  }

  String gauntlet(String arguments) {
    return output(startGauntlet(arguments), 0);
  }

  /** The script finds the JDK's tools in $JAVA and $JAVAC. */
  String shell(String script) {
    return output(start(List.of("sh", "-ec", script)), 0);
  }

  static double seconds(Runnable work) {
    long started = System.nanoTime();
    work.run();
    return (System.nanoTime() - started) / 1e9;
  }

  /** The median seconds of each side, taking turns so that the host's moods fall on all alike. */
  static double[] medians(int rounds, Runnable... sides) {
    double[][] times = new double[sides.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int side = 0; side < sides.length; side++) {
        times[side][round] = seconds(sides[side]);
      }
    }
    return Arrays.stream(times).mapToDouble(Bench::median).toArray();
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  /** A field of /proc/PID/status in MB, or 0 once the process has gone. */
  static long statusMb(ProcessHandle process, String field) {
    try {
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
      Matcher line = Pattern.compile(field + ":\\s*(\\d+)").matcher(status);
      return line.find() ? Long.parseLong(line.group(1)) / 1024 : 0;
    } catch (IOException gone) {
      return 0;
    }
  }

  /** Waits for a command that prints little, and gives the most that it had resident, in MB. */
  static long peakMb(Process process) {
    long peak = 0;
    while (process.isAlive()) {
      peak = Math.max(peak, statusMb(process.toHandle(), "VmHWM"));
      io(() -> process.waitFor(20, TimeUnit.MILLISECONDS));
    }
    output(process, 0);
    return peak;
  }

  static double number(String json, String field) {
    Matcher found = Pattern.compile("\"" + field + "\":([\\d.]+)").matcher(json);
    if (!found.find()) {
      throw new IllegalStateException("no " + field + " in " + json);
    }
    return Double.parseDouble(found.group(1));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void say(String format, Object... values) {
    System.out.println("  " + String.format(Locale.ROOT, format, values));
  }

  void remove(String name) {
    if (Files.exists(folder.resolve(name))) {
      try (Stream<Path> all = Files.walk(folder.resolve(name))) {
        all.sorted(Comparator.reverseOrder()).forEach(path -> io(() -> Files.deleteIfExists(path)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void close() {
    remove("");
  }
}
