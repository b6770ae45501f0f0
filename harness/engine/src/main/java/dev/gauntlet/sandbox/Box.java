package dev.gauntlet.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One program and all that it may do. It can read only the paths given, and its environment is
 * {@code LC_ALL=C.UTF-8} and the {@code NAME=value} entries given.
 *
 * @param home the working directory, if there is no folder; it must be among the readable paths
 */
public record Box(
    List<String> command,
    List<Path> readable,
    Caps caps,
    List<String> environment,
    Optional<Folder> folder,
    boolean mayFork,
    Optional<Path> home) {
  public static final int MAX_THREADS = 256;

  public Box {
    command = List.copyOf(command);
    readable = List.copyOf(readable);
    environment = List.copyOf(environment);
  }

  public Box(
      List<String> command,
      List<Path> readable,
      Caps caps,
      List<String> environment,
      Optional<Folder> folder,
      boolean mayFork) {
    this(command, readable, caps, environment, folder, mayFork, Optional.empty());
  }

  /** A box that can write nothing and start nothing, as solutions get. */
  public Box(List<String> command, List<Path> readable, Caps caps) {
    this(command, readable, caps, List.of(), Optional.empty(), false);
  }

  /**
   * Limits on the whole box, the runtime's own share included; 0 lifts a limit on time. Time spent
   * waiting for a core does not count towards the wall limit.
   *
   * @param requestKb asking for this much memory at once is a memory stop; 0 for no such rule
   */
  public record Caps(
      long cpuUs, long wallUs, long memoryKb, long stackKb, long outputBytes, long requestKb) {
    public static final long DEFAULT_STACK_KB = 8 << 10;

    public Caps(long cpuUs, long wallUs, long memoryKb, long stackKb, long outputBytes) {
      this(cpuUs, wallUs, memoryKb, stackKb, outputBytes, 0);
    }
  }

  /** A working directory that may be written, up to a size. */
  public record Folder(Path path, long mostBytes) {}

  /** The same box, which may also read these files. */
  public Box reading(List<Path> toRead) {
    return new Box(command, also(toRead), caps, environment, folder, mayFork, home);
  }

  /** The same box, which starts in a folder that it may read. */
  public Box startingIn(Path path) {
    return new Box(
        command, also(List.of(path)), caps, environment, folder, mayFork, Optional.of(path));
  }

  /** The same box, which may also read these files, and write one folder. */
  public Box withFiles(List<Path> toRead, Folder toWrite) {
    return new Box(command, also(toRead), caps, environment, Optional.of(toWrite), mayFork, home);
  }

  Box withWall(long wallUs) {
    Caps longer =
        new Caps(
            caps.cpuUs(),
            wallUs,
            caps.memoryKb(),
            caps.stackKb(),
            caps.outputBytes(),
            caps.requestKb());
    return new Box(command, readable, longer, environment, folder, mayFork, home);
  }

  private List<Path> also(List<Path> more) {
    return Stream.concat(readable.stream(), more.stream()).distinct().toList();
  }

  List<String> launcherArguments() {
    List<String> words = new ArrayList<>();
    words.add("cpu_us=" + caps.cpuUs());
    words.add("wall_us=" + caps.wallUs());
    words.add("memory_kb=" + caps.memoryKb());
    words.add("stack_kb=" + caps.stackKb());
    words.add("output_bytes=" + caps.outputBytes());
    words.add("request_kb=" + caps.requestKb());
    words.add("threads=" + MAX_THREADS);
    words.add("env=LC_ALL=C.UTF-8");
    for (String variable : environment) {
      words.add("env=" + variable);
    }
    for (Path path : readable) {
      words.add("read=" + path);
    }
    if (folder.isPresent()) {
      words.add("folder=" + folder.get().path());
      words.add("folder_bytes=" + folder.get().mostBytes());
    }
    home.ifPresent(path -> words.add("home=" + path));
    if (mayFork) {
      words.add("fork");
    }
    words.add("--");
    words.addAll(command);
    return words;
  }
}
