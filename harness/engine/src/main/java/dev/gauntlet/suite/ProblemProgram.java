package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Crash;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.WarmJvm;
import dev.gauntlet.run.WarmPool;
import dev.gauntlet.sandbox.Measurements;
import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of a problem's own programs, or its folder of generators: compiled when first needed, run
 * warm where that works, and always sandboxed. If it fails, the problem is broken. Thread-safe.
 */
final class ProblemProgram implements AutoCloseable {
  private static final long WARM_MS = 5000;

  private final Engine engine;
  private final String role;
  private final Path path;
  private final Supplier<Source> reader;
  private final Limits limits;
  private final Map<Optional<String>, Program> entries = new ConcurrentHashMap<>();
  private final Map<String, WarmPool> pools = new ConcurrentHashMap<>();
  private @Nullable Source source;
  private @Nullable String identity;

  ProblemProgram(Engine engine, String role, Path path, Limits problemLimits) {
    this(
        engine,
        role,
        path,
        () -> withHeaders(path, problemLimits.generous().sourceBytes(), engine.languages()),
        problemLimits);
  }

  ProblemProgram(
      Engine engine, String role, Path path, Supplier<Source> reader, Limits problemLimits) {
    this.reader = reader;
    this.engine = engine;
    this.role = role;
    this.path = path;
    this.limits = problemLimits.generous();
  }

  private static Source withHeaders(Path path, long mostBytes, Languages languages) {
    Map<String, byte[]> files = new TreeMap<>(Source.read(path, mostBytes, languages).files());
    languages
        .headersBeside(path)
        .forEach(header -> files.putAll(Source.read(header, mostBytes, languages).files()));
    return Source.of(files);
  }

  /** Changes when the program's output may. It takes no compiler to tell. */
  synchronized String identity() {
    if (identity == null) {
      identity = Hash.ofParts(source().hash(), engine.compiler().toolkitHash());
    }
    return identity;
  }

  private synchronized Source source() {
    if (source == null) {
      source = reader.get();
    }
    return source;
  }

  Program program(Optional<String> entryFile) {
    Program known = entries.get(entryFile);
    if (known != null) {
      return known;
    }
    Compilation compiled = engine.compiler().compileWithToolkit(source(), entryFile);
    if (compiled instanceof Compilation.Failure failure) {
      throw new BadInputException(
          located(failure.place()),
          "the " + role + " does not compile",
          SafeText.lines(failure.message()));
    }
    entries.put(entryFile, (Program) compiled);
    return (Program) compiled;
  }

  /** All Java generators share one jar, and so one pool. */
  private WarmPool pool(Program program) {
    return pools.computeIfAbsent(
        program.code().hash(), code -> engine.trustedPool(program, limits.withTimeMs(WARM_MS)));
  }

  /**
   * What the program prints, as plain text.
   *
   * @param occasion finishes the sentence "the reference failed ..."
   */
  Content run(Optional<String> entryFile, List<String> arguments, Content input, String occasion) {
    Program program = program(entryFile);
    Optional<WarmJvm.Reply> warm = pool(program).run(program, arguments, input);
    if (warm.isPresent() && warm.get().clean()) {
      return Content.of(PlainText.of(warm.get().output()));
    }
    return engine
        .runner()
        .run(
            program,
            arguments,
            input,
            limits,
            (measured, output) -> {
              requireSuccess(measured, entryFile, occasion);
              byte[] head = output.readNBytes(WarmJvm.MAX_BYTES);
              if (head.length < WarmJvm.MAX_BYTES) {
                return Content.of(PlainText.of(head));
              }
              var all = new SequenceInputStream(new ByteArrayInputStream(head), output);
              String key = Hash.ofParts(identity(), entryFile, arguments, input.hash());
              return engine.cache().store("large", key, out -> PlainText.copy(all, out));
            });
  }

  private void requireSuccess(Measurements run, Optional<String> entryFile, String occasion) {
    Optional<Crash> crash = Crash.find(run.errors(), source());
    if (run.succeeded() && crash.isEmpty()) {
      return;
    }
    String how =
        crash
            .filter(thrown -> run.stop() == Measurements.Stop.NONE)
            .map(Crash::exception)
            .orElseGet(() -> failure(run, source(), limits));
    Place inSource =
        crash
            .map(Crash::place)
            .filter(place -> place.line() > 0)
            .orElse(new Place(entryFile.orElse(""), 0, 0));
    String said = crash.isPresent() ? "" : SafeText.lines(SafeText.clip(run.errors().strip(), 500));
    throw new BadInputException(
        located(inSource),
        "the " + role + " failed " + occasion + ": " + how,
        (said + "\nMend the " + role + ", or what it is given.").strip());
  }

  /** How one of a problem's programs came to a bad end. */
  static String failure(Measurements run, Source source, Limits limits) {
    return switch (run.stop()) {
      case CPU -> "it ran for more than " + limits.time();
      case WALL -> "it waited and did not end";
      case MEMORY -> "it used more than " + limits.memoryMb() + " MB";
      case OUTPUT, FOLDER -> "it printed more than " + Limits.size(limits.outputBytes());
      case THREADS -> "it started too many threads";
      case NONE -> Crash.explain(run, source);
    };
  }

  /** As an ICPC input validator: empty if it exits with 42, and otherwise what it objects to. */
  Optional<String> objection(List<String> arguments, Content input, String occasion) {
    return engine
        .runner()
        .run(
            program(Optional.empty()),
            arguments,
            input,
            limits,
            (run, output) -> {
              if (run.stop() != Measurements.Stop.NONE) {
                requireSuccess(run, Optional.empty(), occasion);
              }
              if (run.exitCode() == 42) {
                return Optional.empty();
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

  private Place located(Place inSource) {
    Path file = Files.isDirectory(path) ? path.resolve(inSource.file()) : path;
    return Place.of(file).at(inSource.line(), 0);
  }

  @Override
  public void close() {
    pools.values().forEach(WarmPool::close);
  }
}
