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
 * A compiled program, which the harness reads as data and never loads.
 *
 * @param code a jar for Java, and otherwise a zip of the folder that it was built in
 * @param entry the main class for Java, and otherwise the file that it starts in
 * @param folder its files, unpacked while its compiler is open; Java has one only for data files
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
