package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Crash;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.ProgramServer;
import dev.gauntlet.run.ServerReply;
import dev.gauntlet.run.ToolServers;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A generator folder, reference, validator or checker of a problem. It is compiled when first
 * needed, and always runs in the sandbox. If it fails, the problem is broken, so it throws {@link
 * BadInputException}. It is thread-safe.
 */
final class ProblemProgram implements AutoCloseable {
  private static final long MAX_SERVED_MS = 5000;
  private static final int ICPC_VALID = 42;

  /** How an assertion, testlib and the ICPC format refuse an input. */
  private static final Set<Integer> INVALID_CODES = Set.of(1, 3, 43);

  private static final Set<Measurements.Stop> OUT_OF_RESOURCES =
      Set.of(Measurements.Stop.CPU, Measurements.Stop.WALL, Measurements.Stop.MEMORY);

  private final Engine engine;
  private final String role;
  private final Path path;
  private final Supplier<Source> reader;
  private final Limits limits;
  private final Map<Optional<String>, Program> byEntryFile = new ConcurrentHashMap<>();

  private final ToolServers servers;

  private @Nullable Source source;
  private @Nullable String identity;
  private @Nullable Boolean usesTestlib;

  /** A program that is read from its path, together with the headers beside it. */
  ProblemProgram(Engine engine, String role, Path path, Problem problem) {
    this(
        engine,
        role,
        path,
        () ->
            withHeaders(path, problem.limits().generous().sourceBytes(), engine.languages())
                .withEncoding(problem.rules().solutions().encoding()),
        problem.limits());
  }

  ProblemProgram(
      Engine engine, String role, Path path, Supplier<Source> reader, Limits problemLimits) {
    this.engine = engine;
    this.role = role;
    this.path = path;
    this.reader = reader;
    this.servers = ToolServers.fastest(engine);
    this.limits = problemLimits.generous();
  }

  private static Source withHeaders(Path path, long maxBytes, Languages languages) {
    Map<String, byte[]> files = new TreeMap<>(Source.read(path, maxBytes, languages).files());
    languages
        .headersBeside(path)
        .forEach(header -> files.putAll(Source.read(header, maxBytes, languages).files()));
    return Source.of(files);
  }

  /** A hash that changes whenever the program's output may change. It needs no compiling. */
  synchronized String identity() {
    if (identity == null) {
      identity =
          Hash.ofParts(
              source().hash(),
              engine.compiler().toolkitHash(),
              engine.compiler().toolchainIdentity(source()));
    }
    return identity;
  }

  private synchronized Source source() {
    if (source == null) {
      source = reader.get();
    }
    return source;
  }

  Path path() {
    return path;
  }

  /** Whether it is in C or C++, whose compilers take seconds and gain from running side by side. */
  boolean isSlowToCompile() {
    return source().candidateLanguages(engine.languages()).stream()
        .anyMatch(language -> !language.headers().isEmpty());
  }

  /** Says which tool this host lacks for the program's language, if it lacks one. */
  Optional<String> whyNotInstalled() {
    try {
      source().candidateLanguages(engine.languages()).stream()
          .filter(language -> !language.isJava())
          .forEach(engine.compiler().toolchains()::of);
      return Optional.empty();
    } catch (JudgeFailureException missing) {
      return Optional.of(missing.diagnostic().message());
    }
  }

  synchronized boolean usesTestlib() {
    if (usesTestlib == null) {
      usesTestlib = DeclaredProgram.usesTestlib(source());
    }
    return usesTestlib;
  }

  Program compile() {
    return compile(Optional.empty());
  }

  /** Does all that the first run would otherwise wait for. */
  void prepare(Optional<String> entryFile) {
    engine.processes().startup(compile(entryFile).language(), limits);
  }

  private Program compile(Optional<String> entryFile) {
    Program known = byEntryFile.get(entryFile);
    if (known != null) {
      return known;
    }
    Compilation compiled = engine.compiler().compileWithToolkit(source(), entryFile);
    if (compiled instanceof Compilation.Failure failure) {
      throw new BadInputException(
          Place.inProgram(path, failure.place()),
          "the " + role + " does not compile",
          SafeText.lines(failure.message()));
    }
    byEntryFile.put(entryFile, (Program) compiled);
    return (Program) compiled;
  }

  /** Runs one generator of this folder, and returns what it prints. */
  Content generate(GeneratorCall call, int seed, Isolation isolation) {
    NamedInput none = NamedInput.of("the call '" + call.describe(seed) + "'", Content.empty());
    return run(
            Optional.of(call.generator()),
            call.arguments(seed),
            none,
            isolation,
            OptionalLong.empty())
        .orElseThrow();
  }

  /** Runs the program on an input, and returns what it prints. */
  Content run(NamedInput input, Isolation isolation) {
    return run(Optional.empty(), List.of(), input, isolation, OptionalLong.empty()).orElseThrow();
  }

  /** As {@link #run}, but returns empty if the program runs out of this time, or out of memory. */
  Optional<Content> runWithin(long timeMs, NamedInput input, Isolation isolation) {
    return run(Optional.empty(), List.of(), input, isolation, OptionalLong.of(timeMs));
  }

  private Optional<Content> run(
      Optional<String> entryFile,
      List<String> arguments,
      NamedInput input,
      Isolation isolation,
      OptionalLong budgetMs) {
    Program program = compile(entryFile);
    long timeMs = Math.min(limits.timeMs(), budgetMs.orElse(Long.MAX_VALUE));
    long servedMs = Math.min(timeMs, MAX_SERVED_MS);
    ServerReply reply =
        servers.run(isolation, new Launch(program, arguments, limits), input.content(), servedMs);
    if (reply instanceof ServerReply.Finished finished) {
      return Optional.of(Content.of(PlainText.of(finished.output())));
    }
    if (reply instanceof ServerReply.TimedOut && servedMs == timeMs) {
      return Optional.empty();
    }
    return engine
        .processes()
        .run(
            new Launch(program, arguments, limits.withTimeMs(timeMs)),
            input.content(),
            (measured, output) -> {
              if (budgetMs.isPresent() && OUT_OF_RESOURCES.contains(measured.stop())) {
                return Optional.empty();
              }
              requireSuccess(measured, entryFile, input);
              return Optional.of(
                  keep(
                      output,
                      () ->
                          Hash.ofParts(identity(), entryFile, arguments, input.content().hash())));
            });
  }

  /** Holds a small output in memory, and stores a large one in the cache. */
  private Content keep(InputStream output, Supplier<String> key) throws IOException {
    byte[] head = output.readNBytes(ProgramServer.MAX_BYTES);
    if (head.length < ProgramServer.MAX_BYTES) {
      return Content.of(PlainText.of(head));
    }
    var all = new SequenceInputStream(new ByteArrayInputStream(head), output);
    return engine.cache().store("large", key.get(), out -> PlainText.copy(all, out));
  }

  private void requireSuccess(Measurements run, Optional<String> entryFile, NamedInput input) {
    Optional<Crash> crash = Crash.find(run.errors(), source());
    if (run.succeeded() && crash.isEmpty()) {
      return;
    }
    String how =
        crash
            .filter(thrown -> run.stop() == Measurements.Stop.NONE)
            .map(Crash::exception)
            .orElseGet(() -> describeFailure(run, source(), limits));
    Place inSource =
        crash
            .map(Crash::place)
            .filter(place -> place.line() > 0)
            .orElse(new Place(entryFile.orElse(""), 0, 0));
    String errors =
        crash.isPresent() ? "" : SafeText.lines(SafeText.clip(run.errors().strip(), 500));
    throw new BadInputException(
        Place.inProgram(path, inSource),
        "the "
            + role
            + " failed "
            + (entryFile.isPresent() ? "in " : "on ")
            + input.name()
            + ": "
            + how,
        (errors + "\nFix the " + role + ", or what it is given.").strip() + input.quotation());
  }

  /** Says how one of a problem's programs failed. */
  static String describeFailure(Measurements run, Source source, Limits limits) {
    return switch (run.stop()) {
      case CPU -> "it ran for more than " + limits.time();
      case WALL -> "it waited and did not end";
      case MEMORY -> "it used more than " + limits.memoryMb() + " MB";
      case OUTPUT, FOLDER -> "it printed more than " + Limits.size(limits.outputBytes());
      case THREADS -> "it started too many threads";
      case NONE -> Crash.explain(run, source);
    };
  }

  /**
   * Runs the program as an ICPC or a testlib validator. Returns its objection, or empty if it
   * accepts. One that was given by a flag may follow either convention.
   */
  Optional<String> validate(
      List<String> arguments, NamedInput input, boolean givenByFlag, Isolation isolation) {
    Launch launch = new Launch(compile(), arguments, limits);
    Predicate<Measurements> accepts =
        run -> run.exitCode() == ICPC_VALID || (run.succeeded() && (givenByFlag || usesTestlib()));
    if (servers
        .run(isolation, launch, input.content(), MAX_SERVED_MS)
        .exit()
        .filter(accepts)
        .isPresent()) {
      return Optional.empty();
    }
    return engine
        .processes()
        .run(
            launch,
            input.content(),
            (run, output) -> {
              if (run.stop() != Measurements.Stop.NONE) {
                requireSuccess(run, Optional.empty(), input);
              }
              if (accepts.test(run)) {
                return Optional.empty();
              }
              if (givenByFlag && !INVALID_CODES.contains(run.exitCode())) {
                requireSuccess(run, Optional.empty(), input);
              }
              String said = (run.errors() + new String(output.readNBytes(400), UTF_8)).strip();
              String why =
                  said.isEmpty() || Crash.find(run.errors(), source()).isPresent()
                      ? Crash.explain(run, source())
                      : said;
              return Optional.of(
                  SafeText.line(path.getFileName() + " objects: " + SafeText.clip(why, 300)));
            });
  }

  @Override
  public void close() {
    servers.close();
  }
}
