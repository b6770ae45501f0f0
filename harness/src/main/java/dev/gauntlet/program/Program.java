package dev.gauntlet.program;

import dev.gauntlet.cache.Content;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A compiled program, which the harness reads as data and never loads. */
public record Program(Source source, Content.Cached jar, List<Path> libraries, String mainClass)
    implements Compilation {
  public Program {
    libraries = List.copyOf(libraries);
  }

  /** The class files, by the binary names of their classes. */
  public Map<String, byte[]> classes() {
    return Jar.classes(jar);
  }
}
