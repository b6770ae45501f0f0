package dev.gauntlet.grade.work;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.grade.result.Host;
import dev.gauntlet.language.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Describes this machine without asking the network, which can take seconds. */
public final class ThisHost {
  private ThisHost() {}

  public static Host describe(String gauntletVersion, Jdk jdk) {
    String os =
        String.join(
            " ",
            System.getProperty("os.name"),
            System.getProperty("os.version"),
            System.getProperty("os.arch"));
    String cpu = line("/proc/cpuinfo", "model name").replaceFirst(".*?: *", "");
    return new Host(line("/proc/sys/kernel/hostname", ""), os, cpu, gauntletVersion, jdk.version());
  }

  private static String line(String file, String start) {
    try (Stream<String> lines = Files.lines(Path.of(file), ISO_8859_1)) {
      return lines.filter(line -> line.startsWith(start)).findFirst().orElse("unknown");
    } catch (IOException hidden) {
      return "unknown";
    }
  }
}
