package dev.gauntlet.program;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.EmbeddedFiles;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.language.Toolchains;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Turns sources into programs, compiling only what the cache lacks. Thread-safe. */
public final class ProgramCompiler implements AutoCloseable {
  private final Cache cache;
  private final Cores cores;
  private final Jdk jdk;
  private final Content.Cached guest;
  private final Content.Cached toolkit;
  private final JavacPool servers;
  private final Toolchains toolchains;
  private final ProgramFolders unpacked;
  private final CommandCompiler commands;
  private final Map<String, Object> underWay = new ConcurrentHashMap<>();
  private final Queue<CompletableFuture<Void>> ahead = new ConcurrentLinkedQueue<>();

  public ProgramCompiler(
      Cache cache, Sandbox sandbox, Cores cores, Jdk jdk, Toolchains toolchains) {
    this(
        cache,
        sandbox,
        cores,
        jdk,
        toolchains,
        JavacPool.DEFAULT_CPU_MS,
        CommandCompiler.Bounds.USUAL);
  }

  ProgramCompiler(
      Cache cache,
      Sandbox sandbox,
      Cores cores,
      Jdk jdk,
      Toolchains toolchains,
      long mostCpuMs,
      CommandCompiler.Bounds bounds) {
    this.toolchains = toolchains;
    this.unpacked = new ProgramFolders(cache);
    this.commands = new CommandCompiler(cache, sandbox, unpacked, bounds);
    this.cache = cache;
    this.cores = cores;
    this.jdk = jdk;
    this.guest = EmbeddedFiles.unpack(cache, "guest.jar");
    this.toolkit = EmbeddedFiles.unpack(cache, "generators.jar");
    this.servers = new JavacPool(sandbox, jdk, guest.path(), toolkit.path(), mostCpuMs);
  }

  /** The jar of Gauntlet's own code for inside the sandbox. */
  public Content.Cached guest() {
    return guest;
  }

  /** Changes when the toolkit does, and with it what generators may print. */
  public String toolkitHash() {
    return toolkit.hash();
  }

  public Toolchains toolchains() {
    return toolchains;
  }

  /** A solution, which sees its language's library and nothing else. */
  public Compilation compile(Source source) {
    return compile(source, List.of());
  }

  /**
   * Starts on a solution in the background, so that {@link #compile} later finds it done.
   *
   * @param next runs there too, if it compiles
   */
  public void compileAhead(Source source, Consumer<Program> next) {
    Runnable work =
        () -> {
          if (compile(source) instanceof Program program) {
            next.accept(program);
          }
        };
    // Whatever goes wrong goes wrong again for the caller who wants the result.
    ahead.add(
        CompletableFuture.runAsync(work, task -> new Thread(task).start())
            .exceptionally(fault -> null));
  }

  /** One of a problem's own programs. It starts in the file named, if the source has several. */
  public Compilation compileWithToolkit(Source source, Optional<String> entryFile) {
    return compile(source.startingIn(entryFile.or(source::entry)), List.of(toolkit));
  }

  /** The program that does nothing in a language other than Java, if the language has one. */
  public Optional<Program> probe(Language language) {
    return cores.withOneCore(() -> commands.probe(toolchains.of(language)));
  }

  /** The same program with other class files, as for a mutant. */
  public Program withClasses(Program program, Map<String, byte[]> classes) {
    Object[] parts = classes.values().stream().map(Hash::of).sorted().toArray();
    Content.Cached jar =
        cache.getOrCreate("programs", Hash.ofParts(parts), out -> Jar.write(classes, out));
    return new Program(
        program.source(),
        program.language(),
        jar,
        program.libraries(),
        program.entry(),
        program.folder());
  }

  private Compilation compile(Source source, List<Content.Cached> libraries) {
    List<Language> candidates = source.candidateLanguages(toolchains.languages());
    if (candidates.size() != 1) {
      return new Compilation.Failure("error: " + whyNoLanguage(candidates), Place.NOWHERE);
    }
    Language language = candidates.get(0);
    if (!language.isJava()) {
      Toolchain tools = toolchains.of(language);
      return once(source.hash(), () -> commands.compile(source, tools));
    }
    SortedMap<String, byte[]> files = new TreeMap<>(source.files());
    files.keySet().retainAll(language.sourcesAmong(files.keySet()));
    Source java = new Source(files);
    List<Path> paths = libraries.stream().map(Content.Cached::path).toList();
    String key =
        Hash.ofParts(
            java.hash(),
            libraries.stream().map(Content::hash).toList(),
            jdk.version(),
            guest.hash(),
            JavacPool.OPTIONS);
    return once(
        key,
        () -> {
          Optional<Content.Cached> cached = cache.find("programs", key);
          if (cached.isPresent()) {
            return link(source, language, cached.get(), paths);
          }
          JavacPool.Reply reply = servers.compile(java, paths);
          if (reply instanceof JavacPool.Reply.Classes compiled) {
            Content.Cached jar =
                cache.store("programs", key, out -> Jar.write(compiled.classes(), out));
            return link(source, language, jar, paths);
          }
          return ((JavacPool.Reply.Errors) reply).failure();
        });
  }

  private String whyNoLanguage(List<Language> candidates) {
    return candidates.isEmpty()
        ? "this is in none of the languages known here: " + names(toolchains.languages().all())
        : "the files are in several languages: "
            + names(candidates)
            + ". Keep one, or call its file main";
  }

  private static String names(List<Language> languages) {
    return languages.stream().map(Language::name).sorted().collect(Collectors.joining(", "));
  }

  /** Threads that want the same thing take turns, so that all but the first find it cached. */
  private Compilation once(String key, Supplier<Compilation> work) {
    return cores.withOneCore(
        () -> {
          synchronized (underWay.computeIfAbsent(key, k -> new Object())) {
            try {
              return work.get();
            } finally {
              underWay.remove(key);
            }
          }
        });
  }

  private Compilation link(Source source, Language java, Content.Cached jar, List<Path> libraries) {
    List<EntryPoint> entries =
        EntryPoint.likeliest(
            EntryPoint.in(Jar.classes(jar), jdk.release()).stream()
                .filter(entry -> source.entry().map(entry::isNamed).orElse(true))
                .toList());
    if (entries.size() == 1) {
      boolean hasData =
          source.files().keySet().stream()
              .anyMatch(name -> !toolchains.languages().isSourceFile("x" + name));
      Optional<Path> folder =
          hasData ? Optional.of(unpacked.folder(source.hash(), source::files)) : Optional.empty();
      return new Program(source, java, jar, libraries, entries.get(0).className(), folder);
    }
    String file = source.entry().orElse(source.files().firstKey());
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
    ahead.forEach(CompletableFuture::join);
    servers.close();
    unpacked.close();
  }
}
