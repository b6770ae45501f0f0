package dev.gauntlet.program;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Carried;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Turns sources into programs, compiling only what the cache lacks. Thread-safe. */
public final class Compiler implements AutoCloseable {
  private final Cache cache;
  private final Cores cores;
  private final Jdk jdk;
  private final Content.Cached guest;
  private final Content.Cached toolkit;
  private final CompileServers servers;
  private final Map<String, Object> underWay = new ConcurrentHashMap<>();

  public Compiler(Cache cache, Sandbox sandbox, Cores cores, Jdk jdk) {
    this(cache, sandbox, cores, jdk, CompileServers.USUAL_CPU_MS);
  }

  Compiler(Cache cache, Sandbox sandbox, Cores cores, Jdk jdk, long mostCpuMs) {
    this.cache = cache;
    this.cores = cores;
    this.jdk = jdk;
    this.guest = Carried.unpack(cache, "guest.jar");
    this.toolkit = Carried.unpack(cache, "generators.jar");
    this.servers = new CompileServers(sandbox, jdk, guest.path(), toolkit.path(), mostCpuMs);
  }

  /** The jar of Gauntlet's own code for inside the sandbox. */
  public Content.Cached guest() {
    return guest;
  }

  /** Changes when the toolkit does, and with it what generators may print. */
  public String toolkitHash() {
    return toolkit.hash();
  }

  /** A solution, which sees the JDK and nothing else. */
  public Compilation compile(Source source) {
    return compile(source, List.of(), Optional.empty());
  }

  /** One of a problem's own programs. It starts in the file named, if the source has several. */
  public Compilation compileWithToolkit(Source source, Optional<String> entryFile) {
    return compile(source, List.of(toolkit), entryFile);
  }

  /** The same program with other class files, as for a mutant. */
  public Program withClasses(Program program, Map<String, byte[]> classes) {
    Object[] parts = classes.values().stream().map(Hash::of).sorted().toArray();
    Content.Cached jar =
        cache.obtain("programs", Hash.ofParts(parts), out -> Jar.write(classes, out));
    return new Program(program.source(), jar, program.libraries(), program.mainClass());
  }

  private Compilation compile(
      Source source, List<Content.Cached> libraries, Optional<String> entryFile) {
    List<Path> paths = libraries.stream().map(Content.Cached::path).toList();
    String key =
        Hash.ofParts(
            source.hash(),
            libraries.stream().map(Content::hash).toList(),
            jdk.version(),
            guest.hash(),
            CompileServers.OPTIONS);
    return cores.onOne(
        () -> {
          synchronized (underWay.computeIfAbsent(key, k -> new Object())) {
            try {
              return findOrCompile(source, key, paths, entryFile);
            } finally {
              underWay.remove(key);
            }
          }
        });
  }

  private Compilation findOrCompile(
      Source source, String key, List<Path> libraries, Optional<String> entryFile) {
    Optional<Content.Cached> cached = cache.find("programs", key);
    if (cached.isPresent()) {
      return link(source, cached.get(), libraries, entryFile);
    }
    CompileServers.Reply reply = servers.compile(source, libraries);
    if (reply instanceof CompileServers.Reply.Classes compiled) {
      Content.Cached jar = cache.store("programs", key, out -> Jar.write(compiled.classes(), out));
      return link(source, jar, libraries, entryFile);
    }
    return ((CompileServers.Reply.Errors) reply).failure();
  }

  private Compilation link(
      Source source, Content.Cached jar, List<Path> libraries, Optional<String> entryFile) {
    List<EntryPoint> entries =
        EntryPoint.likeliest(
            EntryPoint.in(Jar.classes(jar), jdk.release()).stream()
                .filter(entry -> entryFile.map(entry.sourceFile()::equals).orElse(true))
                .toList());
    if (entries.size() == 1) {
      return new Program(source, jar, libraries, entries.get(0).className());
    }
    String file = entryFile.orElse(source.files().firstKey());
    String problem =
        entries.isEmpty()
            ? "no class has a method 'public static void main(String[] args)'"
            : "several classes have a main method: "
                + entries.stream().map(EntryPoint::className).collect(Collectors.joining(", "))
                + ". Name the one to run Main";
    return new Compilation.Failure(file + ": error: " + problem, new Place(file, 0, 0));
  }

  @Override
  public void close() {
    servers.close();
  }
}
