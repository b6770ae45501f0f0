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

/** Compiles sources in any language, and caches the programs. It is thread-safe. */
public final class ProgramCompiler implements AutoCloseable {
  private final Cache cache;
  private final Cores cores;
  private final Jdk jdk;
  private final Content.Cached guest;
  private final Content.Cached toolkit;
  private final JavacPool javac;
  private final Toolchains toolchains;
  private final ProgramFolders folders;
  private final CommandCompiler commands;
  private final Map<String, Object> locks = new ConcurrentHashMap<>();
  private final Queue<CompletableFuture<Void>> backgroundTasks = new ConcurrentLinkedQueue<>();

  public ProgramCompiler(
      Cache cache, Sandbox sandbox, Cores cores, Jdk jdk, Toolchains toolchains) {
    this(
        cache,
        sandbox,
        cores,
        jdk,
        toolchains,
        JavacPool.DEFAULT_CPU_MS,
        CommandCompiler.CompileLimits.DEFAULT);
  }

  ProgramCompiler(
      Cache cache,
      Sandbox sandbox,
      Cores cores,
      Jdk jdk,
      Toolchains toolchains,
      long maxJavacCpuMs,
      CommandCompiler.CompileLimits limits) {
    this.toolchains = toolchains;
    this.folders = new ProgramFolders(cache);
    this.commands = new CommandCompiler(cache, sandbox, folders, limits);
    this.cache = cache;
    this.cores = cores;
    this.jdk = jdk;
    this.guest = EmbeddedFiles.unpack(cache, "guest.jar");
    this.toolkit = EmbeddedFiles.unpack(cache, "generators.jar");
    this.javac = new JavacPool(sandbox, jdk, guest.path(), toolkit.path(), maxJavacCpuMs);
  }

  /** The jar of Gauntlet's own code for inside the sandbox. */
  public Content.Cached guest() {
    return guest;
  }

  /** A hash of the generators' toolkit, since a new toolkit may generate different inputs. */
  public String toolkitHash() {
    return toolkit.hash();
  }

  public Toolchains toolchains() {
    return toolchains;
  }

  /** Compiles a solution, which may use only its language's standard library. */
  public Compilation compile(Source source) {
    return compile(source, List.of());
  }

  /**
   * Starts compiling in the background, so that {@link #compile} later finds the result cached.
   *
   * @param next also runs in the background, if the source compiles
   */
  public void compileAhead(Source source, Consumer<Program> next) {
    Runnable work =
        () -> {
          if (compile(source) instanceof Program program) {
            next.accept(program);
          }
        };
    // A failure is ignored here, because it happens again when the caller asks for the result.
    backgroundTasks.add(Cores.inBackground("compile-ahead", work).exceptionally(fault -> null));
  }

  /** Compiles one of a problem's own programs, which may use the generators' toolkit. */
  public Compilation compileWithToolkit(Source source, Optional<String> entryFile) {
    return compile(source.startingIn(entryFile.or(source::entry)), List.of(toolkit));
  }

  /** Compiles the empty program of a language other than Java, if the language has one. */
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
      return Compilation.Failure.of(whyNoLanguage(candidates));
    }
    Language language = candidates.get(0);
    if (!language.isJava()) {
      Toolchain tools = toolchains.of(language);
      return withLock(source.hash(), () -> commands.compile(source, tools));
    }
    SortedMap<String, byte[]> files = new TreeMap<>(source.files());
    files.keySet().retainAll(language.sourcesAmong(files.keySet()));
    Source java = Source.of(files).withEncoding(source.encoding());
    List<Path> paths = libraries.stream().map(Content.Cached::path).toList();
    String key =
        Hash.ofParts(
            java.hash(),
            libraries.stream().map(Content::hash).toList(),
            jdk.version(),
            guest.hash(),
            JavacPool.OPTIONS);
    return withLock(
        key,
        () -> {
          Optional<Content.Cached> cached = cache.find("programs", key);
          if (cached.isPresent()) {
            return link(source, language, cached.get(), paths);
          }
          JavacPool.Reply reply = javac.compile(java, paths);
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

  /** Threads that compile the same source take turns, so all but the first find it cached. */
  private Compilation withLock(String key, Supplier<Compilation> work) {
    return cores.withOneCore(
        () -> {
          synchronized (locks.computeIfAbsent(key, k -> new Object())) {
            try {
              return work.get();
            } finally {
              locks.remove(key);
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
              .anyMatch(name -> !toolchains.languages().hasKnownExtension(name));
      Optional<Path> folder =
          hasData ? Optional.of(folders.folder(source.hash(), source::files)) : Optional.empty();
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
    backgroundTasks.forEach(CompletableFuture::join);
    javac.close();
    folders.close();
  }
}
