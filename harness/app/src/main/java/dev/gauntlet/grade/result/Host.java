package dev.gauntlet.grade.result;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.language.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A machine that judged, with its versions of Gauntlet and Java.
 *
 * @param benchmarkMs the CPU time that a worker needs for a fixed piece of work; 0 if not a worker
 */
public record Host(
    String name, String os, String cpu, String gauntlet, String java, long benchmarkMs) {

  /**
   * Describes this machine. The name comes from the kernel, since a DNS lookup can take seconds.
   */
  public static Host local(String gauntletVersion, Jdk jdk) {
    String name = firstLine("/proc/sys/kernel/hostname", "");
    var os = Stream.of("os.name", "os.version", "os.arch").map(System::getProperty).toList();
    String cpu = firstLine("/proc/cpuinfo", "model name").replaceFirst(".*?: *", "");
    return new Host(name, String.join(" ", os), cpu, gauntletVersion, jdk.version(), 0);
  }

  private static String firstLine(String file, String prefix) {
    try (Stream<String> lines = Files.lines(Path.of(file), ISO_8859_1)) {
      return lines.filter(line -> line.startsWith(prefix)).findFirst().orElse("unknown");
    } catch (IOException unreadable) {
      return "unknown";
    }
  }

  public Host asWorker(String workerName, long measuredMs) {
    return new Host(workerName, os, cpu, gauntlet, java, measuredMs);
  }
}
