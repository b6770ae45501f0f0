package dev.gauntlet.language;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds each language's toolchain when it is first needed. It also checks that no folder of answers
 * lies under a path that a toolchain makes readable.
 */
public final class Toolchains {
  private final Languages languages;
  private final Map<String, String> environment;
  private final Map<String, Toolchain> found = new HashMap<>();
  private final Set<Path> readable;
  private final Set<Path> hidden = new HashSet<>();

  public Toolchains(Jdk jdk, Map<String, String> environment) {
    this.languages = Languages.of(environment);
    this.environment = Map.copyOf(environment);
    this.readable = new LinkedHashSet<>(jdk.readable());
  }

  public Languages languages() {
    return languages;
  }

  /** Throws {@link JudgeFailureException} if the language's tools are not installed. */
  public synchronized Toolchain of(Language language) {
    Toolchain tools = found.get(language.id());
    if (tools == null) {
      tools = Toolchain.find(language, environment);
      for (Path folder : hidden) {
        requireOutside(folder, tools.readableToCompile());
      }
      readable.addAll(tools.readableToCompile());
      found.put(language.id(), tools);
    }
    return tools;
  }

  /** A hash of a language's settings and of its installed tools, if they are installed. */
  public String identity(Language language) {
    try {
      return Hash.ofParts(language.definition(), of(language).identity());
    } catch (JudgeFailureException notInstalled) {
      return language.definition();
    }
  }

  /** Throws if a solution or a compiler could read this folder, now or in a language used later. */
  public synchronized void requireHidden(Path folder) {
    requireOutside(folder, readable);
    hidden.add(folder);
  }

  private static void requireOutside(Path folder, Collection<Path> readable) {
    for (Path path : readable) {
      if (real(folder).startsWith(real(path))) {
        throw new BadInputException(
            Place.of(folder),
            "solutions could read this folder, because they need " + path,
            "Move it somewhere else.");
      }
    }
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path.toAbsolutePath();
    }
  }
}
