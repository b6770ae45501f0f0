package dev.gauntlet.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One of a problem's own programs, such as a validator or a checker: a file or a whole folder.
 *
 * @param givenByFlag whether no package format states its protocol, as on the command line
 */
public record DeclaredProgram(Path path, Source source, boolean givenByFlag) {
  private static final long MAX_BYTES = 64 << 20;
  private static final Pattern INCLUDES_TESTLIB =
      Pattern.compile("(?m)^[^/\\v]*#\\h*include\\h*[<\"](.*/)?testlib\\.h[>\"]");

  public DeclaredProgram(Path path, Source source) {
    this(path, source, false);
  }

  /** Reads a program that is named on the command line. Its links may lead anywhere. */
  public static DeclaredProgram readFromFlag(Path path, Languages languages) {
    Path root = path.toAbsolutePath().getRoot();
    return new DeclaredProgram(
        path, read(path, Objects.requireNonNull(root), Constants.NONE, languages).source(), true);
  }

  /** Reads a program in a problem's folder. A single file is read with the headers beside it. */
  public static DeclaredProgram read(
      Path path, Path problem, Constants constants, Languages languages) {
    Map<String, byte[]> files = filesOf(path, problem);
    languages.headersBeside(path).forEach(header -> files.putAll(filesOf(header, problem)));
    return new DeclaredProgram(path, constants.fill(Source.of(files)));
  }

  /** Problems share headers through links, so links are followed if they stay in the problem. */
  private static SortedMap<String, byte[]> filesOf(Path path, Path problem) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    Path top = Files.isDirectory(path) ? path : path.resolveSibling("");
    long total = 0;
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        String name = top.relativize(file).toString();
        if (("/" + name).contains("/.") || name.contains("__pycache__/")) {
          continue;
        }
        if (!file.toRealPath().startsWith(problem.toRealPath())) {
          throw new BadInputException(
              Place.of(file), "this link leads out of the problem's folder", "Copy the file in.");
        }
        total += Files.size(file);
        if (total > MAX_BYTES) {
          throw new BadInputException(
              Place.of(path),
              "this program is over the limit of " + Limits.size(MAX_BYTES),
              "Keep only sources in it.");
        }
        files.put(name, Files.readAllBytes(file));
      }
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.unreadable(path, e);
    }
    return files;
  }

  /** Returns the names by which settings can refer to it: with and without its extension. */
  public static List<String> names(Path path) {
    String name = String.valueOf(path.getFileName());
    return List.of(name, name.replaceFirst("\\.[^.]*$", ""));
  }

  /** Returns whether a program is written with testlib, and so follows its exit codes. */
  public static boolean usesTestlib(Source source) {
    return source.files().entrySet().stream()
        .filter(file -> !file.getKey().endsWith("testlib.h"))
        .anyMatch(file -> INCLUDES_TESTLIB.matcher(new String(file.getValue(), ISO_8859_1)).find());
  }

  /** Returns the reason why Gauntlet cannot run this program, if there is one. */
  public Optional<String> whyNotRunnable(Languages languages) {
    if (Files.isDirectory(path)
        && (source.files().containsKey("build") || source.files().containsKey("run"))) {
      return Optional.of("'build' and 'run' scripts are not supported");
    }
    if (source.files().keySet().stream()
        .anyMatch(name -> name.endsWith(".ctd") || name.endsWith(".viva"))) {
      return Optional.of("Checktestdata and VIVA files are not supported");
    }
    return switch (source.candidateLanguages(languages).size()) {
      case 0 -> Optional.of("it is in no language that Gauntlet knows");
      case 1 -> Optional.empty();
      default -> Optional.of("its files are in several languages");
    };
  }
}
