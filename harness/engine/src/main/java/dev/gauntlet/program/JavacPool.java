package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.ClassArchive;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import dev.gauntlet.sandbox.ServerBox;
import dev.gauntlet.sandbox.ServerChannel;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A pool of Java compilers that stay running in their boxes. Exceeding a limit counts as a compile
 * error only if it happens in a new compiler, and the host then compiles a trivial class quickly.
 */
final class JavacPool implements AutoCloseable {
  static final List<String> OPTIONS =
      List.of("-proc:none", "-nowarn", "-Xmaxerrs", "10", "-XDstringConcat=inline");
  static final long DEFAULT_CPU_MS = 20_000;
  private static final long HEAP_MB = 512;
  private static final long MAX_WALL_MS = 600_000;
  private static final int MAX_CLASS_BYTES = 32 << 20;
  private static final int MAX_CLASS_NAME_LENGTH = 10_000;
  private static final int MAX_TEXT_BYTES = 1 << 20;
  private static final int SIGABRT = 6;

  /** A compiler is several times slower at first, so a few warm ones do more than many new ones. */
  private static final int CORES_PER_COMPILER = 4;

  /**
   * After this wait one more compiler starts, so that a slow source does not hold up the others.
   */
  private static final long MAX_WAIT_MS = 500;

  private final Sandbox sandbox;
  private final int usualCompilers;
  private final AtomicInteger compilations = new AtomicInteger();
  private final Box box;
  private final long maxCpuMs;
  private final Map<List<Path>, BlockingDeque<ServerBox>> idleByReadablePaths =
      new ConcurrentHashMap<>();

  sealed interface Reply {
    record Classes(Map<String, byte[]> classes) implements Reply {}

    record Errors(Compilation.Failure failure) implements Reply {}
  }

  JavacPool(Sandbox sandbox, Jdk jdk, Path guest, Path toolkit, int cores, long maxCpuMs) {
    this.sandbox = sandbox;
    this.usualCompilers = (cores + CORES_PER_COMPILER - 1) / CORES_PER_COMPILER;
    this.maxCpuMs = maxCpuMs;
    List<String> flags =
        List.of(
            "-Xmx" + HEAP_MB + "m",
            "-Xmn128m",
            "-Xss16m",
            "-XX:TieredStopAtLevel=1",
            "-XX:Tier3InvocationThreshold=200");
    this.box =
        ClassArchive.COMPILER.usedIn(
            jdk.box(
                flags,
                List.of(guest, toolkit),
                List.of("dev.gauntlet.guest.CompileServer"),
                new BoxLimits(0, 0, 2 * HEAP_MB * 1024, BoxLimits.DEFAULT_STACK_KB, 0)));
  }

  /** Compiles files in UTF-8 against the libraries. */
  Reply compile(Map<String, byte[]> texts, List<Path> libraries) {
    try {
      boolean allAreBusy = compilations.incrementAndGet() > usualCompilers;
      return compileOn(awaitIdle(libraries, allAreBusy ? MAX_WAIT_MS : 0), texts, libraries);
    } finally {
      compilations.decrementAndGet();
    }
  }

  private @Nullable ServerBox awaitIdle(List<Path> libraries, long maxMs) {
    try {
      return idle(libraries).pollFirst(maxMs, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }

  /** Starts a new compiler if there is no used one, or if that one gives no reply. */
  private Reply compileOn(
      @Nullable ServerBox used, Map<String, byte[]> texts, List<Path> libraries) {
    if (used != null) {
      Optional<Reply> reply = ask(used, texts, libraries, maxCpuMs);
      if (reply.isPresent()) {
        return reply.get();
      }
      used.close();
    }
    ServerBox fresh = sandbox.serve(box.reading(libraries));
    return ask(fresh, texts, libraries, maxCpuMs).orElseGet(() -> explainNoReply(fresh));
  }

  /** A compiler can serve only the class paths that its box may read. */
  private BlockingDeque<ServerBox> idle(List<Path> libraries) {
    return idleByReadablePaths.computeIfAbsent(
        box.reading(libraries).readable(), paths -> new LinkedBlockingDeque<>());
  }

  /** Returns the server to the pool if it answers. */
  private Optional<Reply> ask(
      ServerBox server, Map<String, byte[]> texts, List<Path> libraries, long cpuMs) {
    Optional<Reply> reply =
        server.ask(
            cpuMs,
            MAX_WALL_MS,
            channel -> {
              channel.beginRequest();
              channel.writeTexts(OPTIONS);
              channel.writeTexts(libraries.stream().map(Path::toString).toList());
              channel.writeFiles(texts);
              channel.out().flush();
              return channel.in().readBoolean() ? readClasses(channel) : readErrors(channel);
            });
    reply.ifPresent(answered -> idle(libraries).addFirst(server));
    return reply;
  }

  static Reply readClasses(ServerChannel channel) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    long total = 0;
    boolean nameTooLong = false;
    for (int left = channel.in().readInt(); left > 0; left--) {
      String name = channel.readText(MAX_TEXT_BYTES);
      nameTooLong |= name.length() > MAX_CLASS_NAME_LENGTH;
      int size = channel.in().readInt();
      if (size < 0) {
        throw new IOException("a class of " + size + " bytes");
      }
      total += (long) size + name.length();
      if (total > MAX_CLASS_BYTES) {
        channel.in().skipNBytes(size);
      } else {
        byte[] bytes = new byte[size];
        channel.in().readFully(bytes);
        classes.put(name, bytes);
      }
    }
    if (nameTooLong) {
      return error("a class's name is over " + MAX_CLASS_NAME_LENGTH + " characters long");
    }
    return total > MAX_CLASS_BYTES
        ? error("the compiled classes are over the limit of 32 MiB")
        : new Reply.Classes(classes);
  }

  private static Reply readErrors(ServerChannel channel) throws IOException {
    Place place =
        new Place(channel.readText(MAX_TEXT_BYTES), Math.max(0, channel.in().readInt()), 0);
    return new Reply.Errors(
        new Compilation.Failure(channel.readText(MAX_TEXT_BYTES).strip(), place));
  }

  private Reply explainNoReply(ServerBox server) {
    try (server) {
      Measurements end = server.finish(5000);
      if (end.stop() == Measurements.Stop.WALL) {
        throw new JudgeFailureException(
            "the compiler got no time to run", "Try again on a quieter host.");
      }
      if (end.stop() == Measurements.Stop.CPU) {
        requireFastHost();
        return error("compiling took more than " + maxCpuMs / 1000 + " s of CPU time");
      }
      if (end.signal() == SIGABRT || end.stop() == Measurements.Stop.MEMORY) {
        requireFastHost();
        return error("compiling took more than " + HEAP_MB + " MB of memory");
      }
      throw new JudgeFailureException(
          "the compiler failed: " + SafeText.lines(SafeText.clip(end.errors().strip(), 500)),
          "Gauntlet needs a full JDK, not only a Java runtime. 'gauntlet doctor' checks it.");
    }
  }

  private void requireFastHost() {
    Map<String, byte[]> trivial = Map.of("A.java", "class A {}".getBytes(UTF_8));
    ServerBox server = sandbox.serve(box);
    if (ask(server, trivial, List.of(), maxCpuMs / 4).isEmpty()) {
      server.close();
      throw new JudgeFailureException(
          "this host is too slow or too short of memory to compile", "Try a larger machine.");
    }
  }

  private static Reply error(String message) {
    return new Reply.Errors(Compilation.Failure.of(message));
  }

  @Override
  public void close() {
    idleByReadablePaths.values().forEach(idle -> idle.forEach(ServerBox::close));
    idleByReadablePaths.clear();
  }
}
