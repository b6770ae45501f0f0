package dev.gauntlet.program;

import dev.gauntlet.cache.Content;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A compiled program. The harness reads it as data and never loads it.
 *
 * @param code a jar for Java; otherwise a zip of the folder in which it was compiled
 * @param entry the main class for Java; otherwise the main file
 * @param folder its files on disk, which exist until the compiler is closed; a Java program has a
 *     folder only if it has data files
 */
public record Program(
    Source source,
    Language language,
    Content.Cached code,
    List<Path> libraries,
    String entry,
    Optional<Path> folder)
    implements Compilation {
  public Program {
    libraries = List.copyOf(libraries);
  }

  /** The box that runs this program, which must not be in Java. */
  public Box box(Toolchain tools, List<String> arguments, BoxLimits limits) {
    return tools.runBox(folder.orElseThrow(), source.files().keySet(), entry, arguments, limits);
  }

  /** The class files, by the binary names of their classes; none unless it is in Java. */
  public Map<String, byte[]> classes() {
    return language.isJava() ? Jar.classes(code) : Map.of();
  }
}
