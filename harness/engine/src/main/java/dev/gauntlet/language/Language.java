package dev.gauntlet.language;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.limits.Limits;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How programs in one language are recognised, built and run; see docs/languages.md. Java has no
 * commands, since the JDK that Gauntlet runs on serves it.
 *
 * @param headers endings of files that go with a program, but are not compiled by themselves
 * @param firstLine must be found in a file's first line, where languages share an ending
 * @param locate arguments that make a wrapper script print the path of the real program
 * @param probe a program that does nothing, which shows that the tools work and what starting costs
 */
public record Language(
    String id,
    String name,
    List<String> extensions,
    List<String> headers,
    Pattern firstLine,
    double timeFactor,
    List<String> compile,
    List<String> run,
    List<String> locate,
    List<Path> read,
    List<String> environment,
    String install,
    Optional<String> probe) {
  static final String JAVA = "java";

  public Language {
    extensions = List.copyOf(extensions);
    headers = List.copyOf(headers);
    compile = List.copyOf(compile);
    run = List.copyOf(run);
    locate = List.copyOf(locate);
    read = List.copyOf(read);
    environment = List.copyOf(environment);
  }

  /** A hash of all in it that could change a verdict. */
  public String definition() {
    return Hash.ofParts(id, timeFactor, extensions, headers, compile, run, environment);
  }

  public boolean isJava() {
    return id.equals(JAVA);
  }

  /** What a solution in this language may use of a problem's limits. */
  public Limits scale(Limits limits) {
    long timeMs = Math.round(limits.timeMs() * timeFactor);
    return limits.withTimeMs(Math.max(1, Math.min(Limits.MAX_TIME_MS, timeMs)));
  }

  boolean hasExtensionOf(String file) {
    return extensions.stream().anyMatch(file::endsWith);
  }

  public boolean hasHeader(String file) {
    return headers.stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** The files to compile, whatever the case of their endings. */
  public List<String> sourcesAmong(Collection<String> files) {
    return files.stream()
        .filter(file -> hasExtensionOf(file) || hasExtensionOf(file.toLowerCase(Locale.ROOT)))
        .toList();
  }
}
