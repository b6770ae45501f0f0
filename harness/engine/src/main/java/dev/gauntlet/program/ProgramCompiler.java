package dev.gauntlet.program;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.EmbeddedFiles;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.language.Toolchains;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles sources in any language, and caches the programs. It is thread-safe. */
public final class ProgramCompiler implements AutoCloseable {
  /** Of main files that tie, this many are tried, to see whether only one of them compiles. */
  private static final int MAX_TIED_FILES = 4;

  private final Cache cache;
  private final Cores cores;
  private final Jdk jdk;
  private final JavaProgramCompiler javaCompiler;
  private final Content.Cached guest;
  private final Content.Cached toolkit;
  private final JavacPool javac;
  private final Toolchains toolchains;
  private final ProgramFolders folders;
  private final CommandCompiler commands;
  private final Map<String, Object> locks = new ConcurrentHashMap<>();
  private final BackgroundCompilations background =
      new BackgroundCompilations(source -> compile(source, CommandCompiler.Options.SOLUTION));
  private Content.@Nullable Cached unitRunner;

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
    this.javac =
        new JavacPool(sandbox, jdk, guest.path(), toolkit.path(), cores.jobs(), maxJavacCpuMs);
    this.javaCompiler =
        new JavaProgramCompiler(cache, jdk, javac, folders, toolchains.languages(), guest.hash());
  }

  /** The jar of Gauntlet's own code for inside the sandbox. */
  public Content.Cached guest() {
    return guest;
  }

  /** A hash of the generators' toolkit, since a new toolkit may generate different inputs. */
  public String toolkitHash() {
    return toolkit.hash();
  }

  /**
   * A hash of the tools and flags that would compile and run this source. A stored result that
   * depends on running a source must have this in its key. A missing tool is not an error here.
   */
  public String toolchainIdentity(Source source) {
    return Hash.ofParts(
        source.allLanguages(toolchains.languages()).stream()
            .map(
                language ->
                    language.isJava()
                        ? jdk.identity() + JavacPool.OPTIONS + language.definition()
                        : toolchains.identity(language))
            .toList());
  }

  public Toolchains toolchains() {
    return toolchains;
  }

  /** Compiles a solution, which may use only its language's standard library. */
  public Compilation compile(Source source) {
    return background
        .take(source)
        .orElseGet(() -> compile(source, CommandCompiler.Options.SOLUTION));
  }

  /**
   * Starts compiling in the background, so that {@link #compile} later finds the result.
   *
   * @param next also runs in the background, if the source compiles
   */
  public void compileAhead(Source source, Consumer<Program> next) {
    background.start(source, next);
  }

  /** Compiles a source's Java files past the cache. The other compilers do not stay running. */
  public void warmUp(Source source) {
    Map<String, byte[]> texts = new TreeMap<>();
    source.files().keySet().stream()
        .filter(file -> Syntax.of(file) == Syntax.JAVA)
        .forEach(file -> texts.put(file, source.utf8(file)));
    if (!texts.isEmpty()) {
      cores.withOneCore(() -> javac.compile(texts, List.of()));
    }
  }

  /** Compiles one of a problem's own programs, which may use the generators' toolkit. */
  public Compilation compileWithToolkit(Source source, Optional<String> entryFile) {
    return compile(source.startingIn(entryFile.or(source::entry)), CommandCompiler.Options.TOOL);
  }

  /** Links a C++ program of one file again, with its libraries inside it. Otherwise it is empty. */
  public Optional<Program> linkStatically(Program program) {
    return cores.withOneCore(
        () -> commands.linkStatically(program, toolchains.of(program.language())));
  }

  /** The jar that holds JUnit and its runner. Only a problem with unit tests unpacks it. */
  public synchronized Content.Cached unitRunner() {
    if (unitRunner == null) {
      unitRunner = EmbeddedFiles.unpack(cache, "unit-runner.jar");
    }
    return unitRunner;
  }

  /**
   * Compiles a solution that unit tests will call, so in Java it needs no main method. The tests
   * only tell which files and which package are needed, and are not compiled with it.
   */
  public Compilation compileClasses(Source source, List<Source> unitTests) {
    Optional<Language> java =
        source.allLanguages(toolchains.languages()).stream().filter(Language::isJava).findFirst();
    if (java.isEmpty()) {
      return compile(source);
    }
    List<BuildPlan> plans = BuildPlan.forUnitTests(source, unitTests, toolchains.languages());
    if (plans.isEmpty()) {
      return Compilation.Failure.of("there are only JUnit tests here, and no classes to test");
    }
    List<Content.Cached> jars = javaCompiler.includedJars(source);
    return withLock(
        source.hash(), () -> javaCompiler.compileClasses(source, java.get(), plans, jars));
  }

  /** Compiles a problem's JUnit tests against its reference. */
  public Compilation compileUnitTests(Source tests, Program reference) {
    List<Content.Cached> jars = new ArrayList<>(List.of(unitRunner(), reference.code()));
    jars.addAll(javaCompiler.includedJars(reference.source()));
    Source plain = Source.of(tests.files()).withEncoding(tests.encoding());
    List<BuildPlan> all = List.of(new BuildPlan(plain, List.copyOf(plain.files().keySet())));
    return withLock(
        tests.hash(), () -> javaCompiler.compileClasses(plain, reference.language(), all, jars));
  }

  /** Compiles a solution that is not in Java with a changed toolchain, as instruments need. */
  public Compilation compileWith(Source source, UnaryOperator<Toolchain> change) {
    return compile(source, new CommandCompiler.Options(false, Optional.of(change)));
  }

  /** Precompiles the C++ standard library and a testlib.h now, and not once they prove useful. */
  public void precompileHeaders(Source testlib) {
    Toolchain tools = toolchains.of(toolchains.languages().byId("cpp").orElseThrow());
    cores.forEach(commands.precompilations(tools, testlib), Runnable::run);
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
        program.folder(),
        program.choice());
  }

  private Compilation compile(Source source, CommandCompiler.Options options) {
    List<Language> candidates = source.candidateLanguages(toolchains.languages());
    if (candidates.size() != 1) {
      return Compilation.Failure.of(whyNoLanguage(candidates));
    }
    Language language = candidates.get(0);
    return withLock(source.hash(), () -> compileIn(language, source, options));
  }

  private Compilation compileIn(Language language, Source source, CommandCompiler.Options options) {
    List<String> sources = language.sourcesAmong(source.files().keySet());
    // If the problem names the language, the files may have any extension.
    List<String> paths = sources.isEmpty() ? List.copyOf(source.files().keySet()) : sources;
    boolean entryIsGiven = source.entry().isPresent() && source.included().isEmpty();
    boolean compilerChooses = Syntax.of(paths.get(0)) == Syntax.OTHER && !language.usesMainFile();
    // A problem's own program needs no help with its headers, and testlib.h is slow to skim.
    boolean isOneFile = (options.isTool() ? paths.size() : source.files().size()) == 1;
    if (isOneFile || entryIsGiven || compilerChooses) {
      return compileAsGiven(language, source, paths, options);
    }
    DependencyGraph graph = source.graph(toolchains.languages(), paths);
    MainFileChooser chooser =
        new MainFileChooser(
            graph,
            some ->
                javaCompiler.compiles(BuildPlan.plan(source, some), language, libraries(options)));
    List<SourceFile> files = paths.stream().map(graph::file).toList();
    List<SourceFile> mains = chooser.choose(files, source.entry());
    if (mains.isEmpty()) {
      return compileAsGiven(language, source, paths, options);
    }
    List<Compilation> results = new ArrayList<>();
    for (SourceFile main : mains.size() <= MAX_TIED_FILES ? mains : List.<SourceFile>of()) {
      List<BuildPlan> plans = BuildPlan.of(source, graph, main, files);
      Compilation result =
          language.isJava()
              ? javaCompiler.compile(
                  source, language, Optional.of(main.path), plans, libraries(options))
              : commands.compile(source, toolchains.of(language), main.path, plans, options);
      results.add(
          result instanceof Program program
              ? program.chosenOver(main.path, chooser.alternativesTo(main))
              : result);
    }
    // If the skimming took something else for a main method, two files lead to one program.
    long programs =
        results.stream()
            .filter(Program.class::isInstance)
            .map(Program.class::cast)
            .map(program -> List.of(program.code().hash(), program.entry()))
            .distinct()
            .count();
    if (programs <= 1 && !results.isEmpty()) {
      return MainFileChooser.narrow(results, List.of(Program.class::isInstance)).get(0);
    }
    return Compilation.Failure.of(
        "the program could start in any of "
            + mains.stream().map(file -> file.path).collect(Collectors.joining(", "))
            + ". Keep only one, or name the one to run "
            + (language.isJava() ? "Main" : "main" + language.extensions().get(0)));
  }

  /** Compiles a source that leaves no file to choose. */
  private Compilation compileAsGiven(
      Language language, Source source, List<String> paths, CommandCompiler.Options options) {
    if (language.isJava()) {
      List<BuildPlan> all = List.of(new BuildPlan(source, paths));
      return javaCompiler.compile(source, language, Optional.empty(), all, libraries(options));
    }
    String main = source.entry().orElse(paths.get(0));
    if (!source.files().containsKey(main)) {
      return Compilation.Failure.of("there is no file " + main + " to start in");
    }
    BuildPlan plan = new BuildPlan(source, source.entry().map(List::of).orElse(paths));
    return commands.compile(source, toolchains.of(language), main, List.of(plan), options);
  }

  private List<Content.Cached> libraries(CommandCompiler.Options options) {
    return options.isTool() ? List.of(toolkit) : List.of();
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

  @Override
  public void close() {
    background.awaitAll();
    javac.close();
    folders.close();
  }
}
