package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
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
 * Compiles every language but Java, by running its command in a box that holds the program's files.
 *
 * <p>A compiler whose subprocess was killed by the host fails just as it does on a bad source. So a
 * failure counts as a compile error only if it happens twice, and an empty program then compiles.
 */
final class CommandCompiler {
  /** The limits on compiling one program. */
  record CompileLimits(long cpuMs, long memoryMb, long folderBytes) {
    static final CompileLimits DEFAULT = new CompileLimits(60_000, 1024, 128 << 20);
  }

  private record FailedRun(Compilation.Failure failure, boolean exceededLimit) {}

  private static final int MAX_TRIES = 2;
  private static final long MAX_WALL_US = 600_000_000;
  private static final int MAX_MESSAGE_LENGTH = 8000;
  private static final Pattern NAMES_MAIN = Pattern.compile("__name__\\s*==\\s*.__main__");

  private final Cache cache;
  private final Sandbox sandbox;
  private final ProgramFolders folders;
  private final CompileLimits limits;

  CommandCompiler(Cache cache, Sandbox sandbox, ProgramFolders folders, CompileLimits limits) {
    this.cache = cache;
    this.sandbox = sandbox;
    this.folders = folders;
    this.limits = limits;
  }

  Compilation compile(Source source, Toolchain tools) {
    Compilation compiled = build(source, tools, false);
    if (compiled instanceof Compilation.Failure) {
      probe(tools, true);
    }
    return compiled;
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
    Compilation compiled =
        build(Source.of(Map.of(name, language.probe().get().getBytes(UTF_8))), tools, ignoreCache);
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

  private Compilation build(Source source, Toolchain tools, boolean ignoreCache) {
    Language language = tools.language();
    List<String> files = source.entry().map(List::of).orElseGet(() -> sourcesOf(source, language));
    List<String> entries = likeliestEntries(source, files);
    boolean needsEntry =
        Stream.concat(language.compile().stream(), language.run().stream())
            .anyMatch(word -> word.contains("{main}"));
    if (!source.files().containsKey(entries.get(0))) {
      return Compilation.Failure.of("there is no file " + entries.get(0) + " to start in");
    }
    if (needsEntry && entries.size() > 1) {
      return Compilation.Failure.of(
          "it could start in any of "
              + String.join(", ", entries)
              + ". Name the one to run main"
              + language.extensions().get(0));
    }
    String key = Hash.ofParts(source.hash(), tools.identity());
    Optional<Content.Cached> code = ignoreCache ? Optional.empty() : cache.find("programs", key);
    for (int tries = 1; code.isEmpty(); tries++) {
      try (TempFolder folder = cache.newTempFolder()) {
        source
            .files()
            .forEach(
                (name, bytes) -> {
                  boolean isCode = files.contains(name) || language.isHeader(name);
                  byte[] content =
                      isCode && !source.declaresEncoding(name)
                          ? source.text(name).getBytes(UTF_8)
                          : bytes;
                  folder.write(name, out -> out.write(content));
                });
        Optional<FailedRun> failed =
            tools.compile().isEmpty()
                ? Optional.empty()
                : run(tools, folder, source, files, entries.get(0));
        if (failed.isEmpty()) {
          code =
              Optional.of(cache.store("programs", key, out -> Jar.writeFiles(folder.files(), out)));
        } else if (failed.get().exceededLimit() || tries == MAX_TRIES) {
          return failed.get().failure();
        }
      }
    }
    Content.Cached zip = code.get();
    Path folder = folders.folder(zip.hash(), () -> Jar.files(zip));
    return new Program(source, language, zip, List.of(), entries.get(0), Optional.of(folder));
  }

  /** If the problem names the language, the files may have any extension. */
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
          return Optional.of(new FailedRun(failure, run.stop() != Measurements.Stop.NONE));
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
                SafeText.clip(output, MAX_MESSAGE_LENGTH), firstError(output, source));
      }
    };
  }

  /** Compilers print FILE:LINE, and Python prints "FILE", line LINE. */
  private static Place firstError(String output, Source source) {
    String names =
        source.files().keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    Matcher error =
        Pattern.compile("(?m)^\\s*(?:File \")?(?:\\./)?(" + names + ")(?::|\", line )(\\d{1,9})")
            .matcher(output);
    return error.find()
        ? new Place(error.group(1), Integer.parseInt(error.group(2)), 0)
        : Place.NOWHERE;
  }
}
