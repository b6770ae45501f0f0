package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import dev.gauntlet.status.JudgeFailureException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Compiles every language but Java, by running its command in a box that holds the program's files.
 *
 * <p>A compiler whose subprocess was killed by the host fails just as it does on a bad source. So a
 * failure counts as a compile error only if it names a line or happens twice, and an empty program
 * then compiles. The second try uses no precompiled header, so such a header never causes an error.
 */
final class CommandCompiler {
  /** The limits on compiling one program. */
  record CompileLimits(long cpuMs, long memoryMb, long folderBytes) {
    static final CompileLimits DEFAULT = new CompileLimits(60_000, 1024, 128 << 20);
  }

  /**
   * What a compilation is for.
   *
   * @param isTool whether this is one of a problem's own programs, whose speed is not judged
   * @param instruments adds flags to the compiler's command
   */
  record Options(boolean isTool, Optional<UnaryOperator<Toolchain>> instruments) {
    static final Options SOLUTION = new Options(false, Optional.empty());
    static final Options TOOL = new Options(true, Optional.empty());
  }

  private record Request(
      Source source, Toolchain tools, String mainFile, List<BuildPlan> plans, Options options) {
    /** Instruments need one step, because they name their own files after the compiler's output. */
    boolean linksApart() {
      return tools.canLinkApart() && options.instruments().isEmpty() && isOneFile(plans);
    }

    String key() {
      return Hash.ofParts(
          plans.stream().map(plan -> plan.source().hash() + plan.files()).toList(),
          mainFile,
          tools.identity(),
          linksApart());
    }
  }

  private record Attempt(Compilation result, Measurements.Stop stop, boolean precompiled) {
    boolean mayDifferNextTime() {
      return result instanceof Compilation.Failure failure
          && (precompiled
              ? stop != Measurements.Stop.CPU
              : stop == Measurements.Stop.NONE && failure.place().line() == 0);
    }
  }

  private record FailedRun(Compilation.Failure failure, Measurements.Stop stop) {}

  /**
   * These compile a testlib program in less than half the time, because they drop the parts of the
   * library that it does not use. It reads and writes nearly as fast as with -O2.
   */
  private static final List<String> TESTLIB_FLAGS = List.of("-Og", "-fwhole-program");

  /** A C++ program of one file keeps its object file, so that it can be linked again. */
  private static final String OBJECT = ".program.o";

  /** An initialised array can make an object file huge, and keeping it would double the program. */
  private static final long MAX_OBJECT_BYTES = 8 << 20;

  /** A smaller program with fewer segments starts sooner. */
  private static final List<String> STATIC_FLAGS =
      List.of("-static", "-s", "-Wl,--gc-sections,-z,norelro,-z,noseparate-code");

  private static final long MAX_WALL_US = 600_000_000;
  private static final int MAX_MESSAGE_LENGTH = 8000;

  private final Cache cache;
  private final Sandbox sandbox;
  private final ProgramFolders folders;
  private final CompileLimits limits;
  private final PrecompiledHeaders headers;

  CommandCompiler(Cache cache, Sandbox sandbox, ProgramFolders folders, CompileLimits limits) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.folders = folders;
    this.limits = limits;
    this.headers = new PrecompiledHeaders(cache, sandbox);
  }

  /** Compiles by the first plan that works. */
  Compilation compile(
      Source source, Toolchain tools, String mainFile, List<BuildPlan> plans, Options options) {
    boolean quick =
        options.isTool()
            && source.text(mainFile).contains(PrecompiledHeaders.TESTLIB)
            && isOneFile(plans);
    Toolchain changed =
        options
            .instruments()
            .orElse(UnaryOperator.identity())
            .apply(quick ? forTestlib(tools) : tools);
    Request request = new Request(source, changed, mainFile, plans, options);
    Compilation compiled = build(request, false);
    if (compiled instanceof Compilation.Failure) {
      probe(tools, true);
    }
    return compiled;
  }

  private static boolean isOneFile(List<BuildPlan> plans) {
    return plans.stream().allMatch(plan -> plan.files().size() == 1);
  }

  private static Toolchain forTestlib(Toolchain tools) {
    return tools.isGnuCpp() ? tools.withCompileFlags(TESTLIB_FLAGS) : tools;
  }

  /** Links a program's object file again, with its libraries inside. Returns empty if it cannot. */
  Optional<Program> linkStatically(Program program, Toolchain tools) {
    if (!tools.canLinkApart() || !Files.exists(program.folder().orElseThrow().resolve(OBJECT))) {
      return Optional.empty();
    }
    Toolchain linker = tools.forLinking().withCompileFlags(STATIC_FLAGS);
    String key = Hash.ofParts(program.code().hash(), linker.identity());
    return cache
        .find("programs", key)
        .or(() -> relink(program, linker, key))
        .map(zip -> program(program.source(), program.language(), program.entry(), zip));
  }

  private Optional<Content.Cached> relink(Program program, Toolchain linker, String key) {
    try (TempFolder folder = cache.newTempFolder()) {
      Jar.files(program.code())
          .forEach((name, bytes) -> folder.write(name, out -> out.write(bytes)));
      Optional<FailedRun> failed = run(linker, folder, program.source(), List.of(OBJECT), OBJECT);
      dropObjectOver(0, folder);
      return failed.isPresent() ? Optional.empty() : Optional.of(store(folder, key));
    }
  }

  /** Lists the work of precompiling the standard library and this testlib.h. */
  List<Runnable> precompilations(Toolchain tools, Source testlib) {
    byte[] text = testlib.utf8(PrecompiledHeaders.TESTLIB);
    return List.of(
        () -> headers.precompileNow(PrecompiledHeaders.Header.standard(), tools),
        () -> headers.precompileNow(PrecompiledHeaders.Header.testlib(text), forTestlib(tools)));
  }

  /** Compiles the language's empty program, if it has one. */
  Optional<Program> probe(Toolchain tools) {
    return probe(tools, false);
  }

  private Optional<Program> probe(Toolchain tools, boolean ignoreCache) {
    Language language = tools.language();
    if (language.probe().isEmpty()) {
      return Optional.empty();
    }
    String name = "probe" + language.extensions().get(0);
    Source source = Source.of(Map.of(name, language.probe().get().getBytes(UTF_8)));
    Compilation compiled =
        build(
            new Request(
                source,
                tools,
                name,
                List.of(new BuildPlan(source, List.of(name))),
                Options.SOLUTION),
            ignoreCache);
    if (compiled instanceof Compilation.Failure failure) {
      throw new JudgeFailureException(
          tools.tool()
              + " cannot build an empty "
              + language.name()
              + " program: "
              + SafeText.line(SafeText.clip(failure.message(), 300)),
          language.install());
    }
    return Optional.of((Program) compiled);
  }

  private Compilation build(Request request, boolean ignoreCache) {
    Optional<Content.Cached> cached =
        ignoreCache ? Optional.empty() : cache.find("programs", request.key());
    if (cached.isPresent()) {
      return program(request, cached.get());
    }
    List<Compilation.Failure> failures = new ArrayList<>();
    for (BuildPlan plan : request.plans()) {
      Attempt attempt = attempt(request, plan, true);
      if (attempt.mayDifferNextTime()) {
        attempt = attempt(request, plan, false);
      }
      if (attempt.result() instanceof Compilation.Failure failure
          && attempt.stop() == Measurements.Stop.NONE) {
        failures.add(failure);
      } else {
        return attempt.result();
      }
    }
    // The linker's errors have no place, and may only mean that a plan left out a broken file.
    return MainFileChooser.narrow(failures, List.of(failure -> failure.place().line() > 0)).get(0);
  }

  private Attempt attempt(Request request, BuildPlan plan, boolean mayPrecompile) {
    Toolchain tools = request.tools();
    try (TempFolder folder = cache.newTempFolder()) {
      write(plan, tools.language(), folder);
      Optional<Toolchain> withHeader =
          mayPrecompile && tools.isGnuCpp()
              ? PrecompiledHeaders.firstHeaderOf(plan, request.options().isTool())
                  .flatMap(header -> headers.offer(header, tools, folder))
              : Optional.empty();
      Optional<FailedRun> failed = compileAndLink(request, withHeader.orElse(tools), plan, folder);
      if (failed.isPresent()) {
        return new Attempt(failed.get().failure(), failed.get().stop(), withHeader.isPresent());
      }
      Content.Cached zip = store(folder, request.key());
      return new Attempt(program(request, zip), Measurements.Stop.NONE, withHeader.isPresent());
    }
  }

  private Optional<FailedRun> compileAndLink(
      Request request, Toolchain tools, BuildPlan plan, TempFolder folder) {
    Source source = request.source();
    if (tools.compile().isEmpty()) {
      return Optional.empty();
    }
    if (!request.linksApart()) {
      return run(tools, folder, source, plan.files(), request.mainFile());
    }
    Optional<FailedRun> failed =
        run(tools.forObject(OBJECT), folder, source, plan.files(), request.mainFile())
            .or(() -> run(tools.forLinking(), folder, source, List.of(OBJECT), OBJECT));
    dropObjectOver(MAX_OBJECT_BYTES, folder);
    return failed;
  }

  private static void dropObjectOver(long bytes, TempFolder folder) {
    File object = folder.path().resolve(OBJECT).toFile();
    if (object.length() > bytes) {
      object.delete();
    }
  }

  private Content.Cached store(TempFolder folder, String key) {
    return cache.store("programs", key, out -> Jar.writeFiles(folder.files(), out));
  }

  private Program program(Request request, Content.Cached zip) {
    return program(request.source(), request.tools().language(), request.mainFile(), zip);
  }

  private Program program(Source source, Language language, String mainFile, Content.Cached zip) {
    Path folder = folders.folder(zip.hash(), () -> Jar.files(zip));
    return new Program(
        source, language, zip, List.of(), mainFile, Optional.of(folder), Optional.empty());
  }

  /** Writes code in UTF-8, and data files as they are. */
  private static void write(BuildPlan plan, Language language, TempFolder folder) {
    Source source = plan.source();
    Set<String> code = new HashSet<>(plan.files());
    code.addAll(language.sourcesAmong(source.files().keySet()));
    for (String name : source.files().keySet()) {
      boolean convert =
          (code.contains(name) || language.isHeader(name)) && !source.declaresEncoding(name);
      folder.write(name, out -> out.write(convert ? source.utf8(name) : source.bytes(name)));
    }
  }

  private Optional<FailedRun> run(
      Toolchain tools, TempFolder folder, Source source, List<String> files, String entry) {
    BoxLimits boxLimits =
        new BoxLimits(
            limits.cpuMs() * 1000, MAX_WALL_US, limits.memoryMb() << 10, 64 << 10, 1 << 20);
    Box box =
        tools.compileBox(
            new Box.WritableFolder(folder.path(), limits.folderBytes()), files, entry, boxLimits);
    return sandbox.run(
        box,
        Content.empty(),
        (run, stdout) -> {
          if (run.succeeded()) {
            return Optional.empty();
          }
          String output = new String(stdout.readNBytes(MAX_MESSAGE_LENGTH), UTF_8) + run.errors();
          Compilation.Failure failure =
              explain(run, output.replace(folder.path() + "/", "").strip(), source);
          return Optional.of(new FailedRun(failure, run.stop()));
        });
  }

  private Compilation.Failure explain(Measurements run, String output, Source source) {
    // A compiler deletes a file that hits the size limit, so only its message shows the cause.
    return switch (output.contains("File size limit exceeded")
        ? Measurements.Stop.FOLDER
        : run.stop()) {
      case WALL ->
          throw new JudgeFailureException(
              "the compiler got no time to run", "Try again on a quieter host.");
      case CPU ->
          Compilation.Failure.of(
              "compiling took more than " + limits.cpuMs() / 1000 + " s of CPU time");
      case MEMORY ->
          Compilation.Failure.of("compiling took more than " + limits.memoryMb() + " MB of memory");
      case FOLDER ->
          Compilation.Failure.of("compiling wrote more than " + Limits.size(limits.folderBytes()));
      case OUTPUT -> Compilation.Failure.of("the compiler printed more than 1 MiB");
      case THREADS -> Compilation.Failure.of("the compiler started too many processes");
      case NONE -> {
        if (output.contains("No space left on device")
            && cache.root().toFile().getUsableSpace() < limits.folderBytes()) {
          throw new JudgeFailureException(
              "the disk is too full to compile", "Free some space in " + cache.root() + ".");
        }
        yield output.isEmpty()
            ? Compilation.Failure.of("the compiler failed and did not say why")
            : new Compilation.Failure(
                SafeText.clip(output, MAX_MESSAGE_LENGTH),
                CompilerMessages.firstError(output, source.files().keySet()));
      }
    };
  }
}
