package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import dev.gauntlet.status.JudgeFailureException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds programs by their language's commands, in a box that sees only their own files. A source
 * is blamed for a failure only if it comes twice and the language's probe then builds: a compiler
 * whose helper the host has killed fails just as it does on a bad source.
 */
final class CommandCompiler {
  /** What building one program may take. */
  record Bounds(long cpuMs, long memoryMb, long folderBytes) {
    static final Bounds USUAL = new Bounds(60_000, 1024, 128 << 20);
  }

  private record Refusal(Compilation.Failure failure, boolean atALimit) {}

  private static final int MAX_TRIES = 2;
  private static final long MAX_WALL_US = 600_000_000;
  private static final int MAX_MESSAGE = 8000;
  private static final Pattern DECLARES_ENCODING = Pattern.compile("\\A(.*\\R)?#.*coding[:=]");
  private static final Pattern NAMES_MAIN = Pattern.compile("__name__\\s*==\\s*.__main__");

  private final Cache cache;
  private final Sandbox sandbox;
  private final ProgramFolders unpacked;
  private final Bounds bounds;

  CommandCompiler(Cache cache, Sandbox sandbox, ProgramFolders unpacked, Bounds bounds) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.unpacked = unpacked;
    this.bounds = bounds;
  }

  Compilation compile(Source source, Toolchain tools) {
    Compilation compiled = build(source, tools, false);
    if (compiled instanceof Compilation.Failure) {
      probe(tools, true);
    }
    return compiled;
  }

  /** The language's program that does nothing, if it has one. */
  Optional<Program> probe(Toolchain tools) {
    return probe(tools, false);
  }

  private Optional<Program> probe(Toolchain tools, boolean anew) {
    Language language = tools.language();
    if (language.probe().isEmpty()) {
      return Optional.empty();
    }
    String name = "probe" + language.extensions().get(0);
    Compilation compiled =
        build(Source.of(Map.of(name, language.probe().get().getBytes(UTF_8))), tools, anew);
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

  private Compilation build(Source source, Toolchain tools, boolean anew) {
    Language language = tools.language();
    List<String> files = source.entry().map(List::of).orElseGet(() -> sourcesOf(source, language));
    List<String> entries = likeliestEntries(source, files);
    boolean needsEntry =
        Stream.concat(language.compile().stream(), language.run().stream())
            .anyMatch(word -> word.contains("{main}"));
    if (!source.files().containsKey(entries.get(0))) {
      return failure("there is no file " + entries.get(0) + " to start in");
    }
    if (needsEntry && entries.size() > 1) {
      return failure(
          "it could start in any of "
              + String.join(", ", entries)
              + ". Name the one to run main"
              + language.extensions().get(0));
    }
    String key = Hash.ofParts(source.hash(), tools.identity());
    Optional<Content.Cached> code = anew ? Optional.empty() : cache.find("programs", key);
    for (int tries = 1; code.isEmpty(); tries++) {
      try (TempFolder folder = cache.newTempFolder()) {
        source
            .files()
            .forEach(
                (name, bytes) ->
                    folder.write(
                        name,
                        out ->
                            out.write(
                                files.contains(name) || language.hasHeader(name)
                                    ? utf8(bytes)
                                    : bytes)));
        Optional<Refusal> refusal =
            tools.compile().isEmpty()
                ? Optional.empty()
                : run(tools, folder, source, files, entries.get(0));
        if (refusal.isEmpty()) {
          code =
              Optional.of(cache.store("programs", key, out -> Jar.writeFiles(folder.files(), out)));
        } else if (refusal.get().atALimit() || tries == MAX_TRIES) {
          return refusal.get().failure();
        }
      }
    }
    Content.Cached zip = code.get();
    Path folder = unpacked.folder(zip.hash(), () -> Jar.files(zip));
    return new Program(source, language, zip, List.of(), entries.get(0), Optional.of(folder));
  }

  /** Where the language was named, its files may have any ending. */
  private static List<String> sourcesOf(Source source, Language language) {
    List<String> files = language.sourcesAmong(source.files().keySet());
    return files.isEmpty() ? List.copyOf(source.files().keySet()) : files;
  }

  private static List<String> likeliestEntries(Source source, List<String> files) {
    List<Predicate<String>> preferences =
        List.of(
            Source::isCalledMain,
            file -> file.contains("__main__"),
            file -> !file.contains("/"),
            file ->
                NAMES_MAIN
                    .matcher(new String(source.files().getOrDefault(file, new byte[0]), ISO_8859_1))
                    .find());
    return Preferences.narrow(files, preferences);
  }

  private static byte[] utf8(byte[] bytes) {
    return DECLARES_ENCODING.matcher(new String(bytes, ISO_8859_1)).find()
        ? bytes
        : TextDecoder.decode(bytes).getBytes(UTF_8);
  }

  private Optional<Refusal> run(
      Toolchain tools, TempFolder folder, Source source, List<String> files, String entry) {
    BoxLimits caps =
        new BoxLimits(
            bounds.cpuMs() * 1000, MAX_WALL_US, bounds.memoryMb() << 10, 64 << 10, 1 << 20);
    Box box =
        tools.compileBox(
            new Box.WritableFolder(folder.path(), bounds.folderBytes()), files, entry, caps);
    return sandbox.run(
        box,
        Content.empty(),
        (run, output) -> {
          if (run.succeeded()) {
            return Optional.empty();
          }
          String said = new String(output.readNBytes(MAX_MESSAGE), UTF_8) + run.errors();
          Compilation.Failure failure =
              explain(run, said.replace(folder.path() + "/", "").strip(), source);
          return Optional.of(new Refusal(failure, run.stop() != Measurements.Stop.NONE));
        });
  }

  private Compilation.Failure explain(Measurements run, String said, Source source) {
    // A tool that is stopped at the cap on a file's size removes the file, so only it can tell.
    return switch (said.contains("File size limit exceeded")
        ? Measurements.Stop.FOLDER
        : run.stop()) {
      case WALL ->
          throw new JudgeFailureException(
              "the compiler got no time to run", "Try again on a quieter host.");
      case CPU -> failure("compiling took more than " + bounds.cpuMs() / 1000 + " s of CPU time");
      case MEMORY -> failure("compiling took more than " + bounds.memoryMb() + " MB of memory");
      case FOLDER -> failure("compiling wrote more than " + Limits.size(bounds.folderBytes()));
      case OUTPUT -> failure("the compiler printed more than 1 MiB");
      case THREADS -> failure("the compiler started too many processes");
      case NONE -> {
        if (said.contains("No space left on device")
            && cache.root().toFile().getUsableSpace() < bounds.folderBytes()) {
          throw new JudgeFailureException(
              "the disk is too full to compile", "Free some space in " + cache.root() + ".");
        }
        yield said.isEmpty()
            ? failure("the compiler failed and did not say why")
            : new Compilation.Failure(SafeText.clip(said, MAX_MESSAGE), firstError(said, source));
      }
    };
  }

  /** Compilers write FILE:LINE, and Python "FILE", line LINE. */
  private static Place firstError(String said, Source source) {
    String names =
        source.files().keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    Matcher error =
        Pattern.compile("(?m)^\\s*(?:File \")?(?:\\./)?(" + names + ")(?::|\", line )(\\d{1,9})")
            .matcher(said);
    return error.find()
        ? new Place(error.group(1), Integer.parseInt(error.group(2)), 0)
        : Place.NOWHERE;
  }

  private static Compilation.Failure failure(String message) {
    return new Compilation.Failure("error: " + message, Place.NOWHERE);
  }
}
