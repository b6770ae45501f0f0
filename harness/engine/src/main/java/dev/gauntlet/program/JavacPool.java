package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import dev.gauntlet.sandbox.ServerBox;
import dev.gauntlet.sandbox.ServerChannel;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;

/**
 * Warm, sandboxed Java compilers. A source is blamed for breaking a limit only when it does so in a
 * new compiler, on a host that compiles a trivial source with ease.
 */
final class JavacPool implements AutoCloseable {
  static final List<String> OPTIONS =
      List.of("-proc:none", "-nowarn", "-Xmaxerrs", "10", "-XDstringConcat=inline");
  static final long DEFAULT_CPU_MS = 20_000;
  private static final long HEAP_MB = 512;
  private static final long MAX_WALL_MS = 600_000;
  private static final int MAX_CLASS_BYTES = 32 << 20;
  private static final int LONGEST_CLASS_NAME = 10_000;
  private static final int MAX_TEXT = 1 << 20;
  private static final int SIGABRT = 6;

  private final Sandbox sandbox;
  private final Box box;
  private final long mostCpuMs;
  private final Deque<ServerBox> idle = new ConcurrentLinkedDeque<>();

  sealed interface Reply {
    record Classes(Map<String, byte[]> classes) implements Reply {}

    record Errors(Compilation.Failure failure) implements Reply {}
  }

  JavacPool(Sandbox sandbox, Jdk jdk, Path guest, Path toolkit, long mostCpuMs) {
    this.sandbox = sandbox;
    this.mostCpuMs = mostCpuMs;
    List<String> flags =
        new ArrayList<>(
            List.of("-Xmx" + HEAP_MB + "m", "-Xmn32m", "-Xss16m", "-XX:TieredStopAtLevel=1"));
    // The launcher script makes this archive of the compiler's classes, so that it starts sooner.
    List<Path> archive =
        Stream.ofNullable(System.getProperty("gauntlet.compilerArchive"))
            .map(Path::of)
            .filter(Files::isReadable)
            .toList();
    archive.forEach(file -> flags.add("-XX:SharedArchiveFile=" + file));
    this.box =
        jdk.box(
                flags,
                List.of(guest, toolkit),
                List.of("dev.gauntlet.guest.CompileServer"),
                new BoxLimits(0, 0, 2 * HEAP_MB * 1024, BoxLimits.DEFAULT_STACK_KB, 0))
            .reading(archive);
  }

  Reply compile(Source source, List<Path> libraries) {
    ServerBox used = idle.pollFirst();
    if (used != null) {
      Optional<Reply> reply = ask(used, source, libraries, mostCpuMs);
      if (reply.isPresent()) {
        return reply.get();
      }
      used.close();
    }
    ServerBox fresh = sandbox.serve(box);
    return ask(fresh, source, libraries, mostCpuMs).orElseGet(() -> explainDeath(fresh));
  }

  /** Keeps the server for the next source if it answered. */
  private Optional<Reply> ask(ServerBox server, Source source, List<Path> libraries, long cpuMs) {
    Map<String, byte[]> texts = new TreeMap<>();
    source
        .files()
        .forEach((name, bytes) -> texts.put(name, TextDecoder.decode(bytes).getBytes(UTF_8)));
    Optional<Reply> reply =
        server.ask(
            cpuMs,
            MAX_WALL_MS,
            wire -> {
              wire.beginRequest();
              wire.writeTexts(OPTIONS);
              wire.writeTexts(libraries.stream().map(Path::toString).toList());
              wire.writeFiles(texts);
              wire.out().flush();
              return wire.in().readBoolean() ? readClasses(wire) : readErrors(wire);
            });
    reply.ifPresent(answered -> idle.addFirst(server));
    return reply;
  }

  static Reply readClasses(ServerChannel wire) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    long total = 0;
    boolean nameTooLong = false;
    for (int left = wire.in().readInt(); left > 0; left--) {
      String name = wire.readText(MAX_TEXT);
      nameTooLong |= name.length() > LONGEST_CLASS_NAME;
      int size = wire.in().readInt();
      if (size < 0) {
        throw new IOException("a class of " + size + " bytes");
      }
      total += (long) size + name.length();
      if (total > MAX_CLASS_BYTES) {
        wire.in().skipNBytes(size);
      } else {
        byte[] bytes = new byte[size];
        wire.in().readFully(bytes);
        classes.put(name, bytes);
      }
    }
    if (nameTooLong) {
      return blame("a class's name is over " + LONGEST_CLASS_NAME + " characters long");
    }
    return total > MAX_CLASS_BYTES
        ? blame("the compiled classes are over the limit of 32 MiB")
        : new Reply.Classes(classes);
  }

  private static Reply readErrors(ServerChannel wire) throws IOException {
    Place place = new Place(wire.readText(MAX_TEXT), Math.max(0, wire.in().readInt()), 0);
    return new Reply.Errors(new Compilation.Failure(wire.readText(MAX_TEXT).strip(), place));
  }

  private Reply explainDeath(ServerBox server) {
    try (server) {
      if (server.overrun() == Measurements.Stop.WALL) {
        throw new JudgeFailureException(
            "the compiler got no time to run", "Try again on a quieter host.");
      }
      if (server.overrun() == Measurements.Stop.CPU) {
        requireFastHost();
        return blame("compiling took more than " + mostCpuMs / 1000 + " s of CPU time");
      }
      Measurements end = server.finish(5000);
      if (end.signal() == SIGABRT || end.stop() == Measurements.Stop.MEMORY) {
        requireFastHost();
        return blame("compiling took more than " + HEAP_MB + " MB of memory");
      }
      throw new JudgeFailureException(
          "the compiler failed: " + SafeText.lines(SafeText.clip(end.errors().strip(), 500)),
          "Gauntlet needs a full JDK, not only a Java runtime. 'gauntlet doctor' checks it.");
    }
  }

  private void requireFastHost() {
    Source trivial = Source.of(Map.of("A.java", "class A {}".getBytes(UTF_8)));
    ServerBox server = sandbox.serve(box);
    if (ask(server, trivial, List.of(), mostCpuMs / 4).isEmpty()) {
      server.close();
      throw new JudgeFailureException(
          "this host is too slow or too short of memory to compile", "Try a larger machine.");
    }
  }

  private static Reply blame(String message) {
    return new Reply.Errors(new Compilation.Failure("error: " + message, Place.NOWHERE));
  }

  @Override
  public void close() {
    for (ServerBox server = idle.poll(); server != null; server = idle.poll()) {
      server.close();
    }
  }
}
