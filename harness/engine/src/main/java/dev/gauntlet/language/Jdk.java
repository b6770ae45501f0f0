package dev.gauntlet.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK that compiles and runs programs: the one that Gauntlet itself runs on. */
public record Jdk(Path home, String version, int release, List<Path> readable) {
  static final List<String> SYSTEM_LIBRARIES =
      List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache");

  /** The flags of every JVM in a box. docs/verdicts.md gives the reasons. */
  private static final List<String> COMMON_FLAGS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:ActiveProcessorCount=2",
          "-XX:-UseContainerSupport",
          "-XX:-UsePerfData",
          "-XX:+DisableAttachMechanism",
          "-XX:+CrashOnOutOfMemoryError",
          "-XX:+SuppressFatalErrorMessage",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:StackReservedPages=0",
          "-XX:Tier3InvocationThreshold=1000",
          "-Xlog:disable",
          "-Xrs",
          "-Xshare:auto",
          "-Dfile.encoding=UTF-8",
          "-DONLINE_JUDGE=true",
          "-Duser.timezone=UTC");

  public Jdk {
    readable = List.copyOf(readable);
  }

  public static Jdk current() {
    try {
      Path home = Path.of(System.getProperty("java.home")).toRealPath();
      String version = System.getProperty("java.vm.vendor") + " " + Runtime.version();
      return new Jdk(home, version, Runtime.version().feature(), pathsNeededBy(home));
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot read the JDK", e, "Set JAVA_HOME to a JDK, 17 or later.");
    }
  }

  /** A hash that changes with the JDK's version and with the flags of every JVM. */
  public String identity() {
    return Hash.ofParts(version, COMMON_FLAGS);
  }

  /** A box that runs a class, and can read the JDK and the class path. */
  public Box box(List<String> flags, List<Path> classPath, List<String> main, BoxLimits limits) {
    List<String> command = new ArrayList<>(List.of(home.resolve("bin/java").toString()));
    command.addAll(COMMON_FLAGS);
    command.addAll(flags);
    for (Path entry : classPath) {
      if (entry.toString().contains(":")) {
        throw new JudgeFailureException(
            "Java cannot load classes from a path with a colon: " + entry.getParent(),
            "Set GAUNTLET_CACHE to a folder without one.");
      }
    }
    command.add("-cp");
    command.add(classPath.stream().map(Path::toString).collect(Collectors.joining(":")));
    command.addAll(main);
    List<Path> paths = new ArrayList<>(readable);
    paths.addAll(classPath);
    return new Box(command, paths, limits);
  }

  private static List<Path> pathsNeededBy(Path home) throws IOException {
    Set<Path> paths = new LinkedHashSet<>(List.of(home));
    SYSTEM_LIBRARIES.stream().map(Path::of).filter(Files::exists).forEach(paths::add);
    // Linux distributions move a JDK's settings to /etc and link to them.
    for (String part : List.of("conf", "lib")) {
      addLinkTargets(home.resolve(part), paths);
      try (Stream<Path> files = Files.walk(home.resolve(part))) {
        for (Path file : files.toList()) {
          addLinkTargets(file, paths);
        }
      }
    }
    // A JDK from conda or Nix has its own system libraries. This JVM has loaded the same ones.
    for (String mapping :
        new String(Files.readAllBytes(Path.of("/proc/self/maps")), UTF_8).split("\n")) {
      int start = mapping.indexOf('/');
      if (start > 0 && mapping.indexOf(".so.", start) > 0) {
        Path library = Path.of(mapping.substring(start));
        if (paths.stream().noneMatch(library::startsWith) && Files.exists(library)) {
          paths.add(library);
        }
      }
    }
    return List.copyOf(paths);
  }

  private static void addLinkTargets(Path file, Set<Path> paths) throws IOException {
    if (Files.isSymbolicLink(file) && Files.exists(file)) {
      Path target = file.resolveSibling(Files.readSymbolicLink(file)).normalize();
      for (Path path : List.of(target, file.toRealPath())) {
        if (paths.stream().noneMatch(path::startsWith) && Files.exists(path)) {
          paths.add(path);
        }
      }
    }
  }
}
