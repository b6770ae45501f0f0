package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.library.Libraries;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.program.Source;
import dev.gauntlet.report.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that a command takes from its process, so that tests can supply their own. */
public record Invocation(
    Terminal terminal,
    Map<String, String> environment,
    Path workingDirectory,
    StandardInput input) {

  /** An invocation with an empty standard input. */
  public Invocation(Terminal terminal, Map<String, String> environment, Path workingDirectory) {
    this(terminal, environment, workingDirectory, StandardInput.empty());
  }

  static Invocation ofThisProcess() {
    Map<String, String> environment = System.getenv();
    Path here = Path.of("").toAbsolutePath();
    return new Invocation(
        StandardStreams.terminal(environment), environment, here, StandardStreams.input());
  }

  /** Resolves a path that the user gave. */
  Path resolve(String path) {
    return workingDirectory.resolve(path);
  }

  /** Resolves the value of an optional flag. If the flag is given, the path must exist. */
  Optional<Path> existing(@Nullable String name) {
    Optional<Path> path = Optional.ofNullable(name).map(this::resolve);
    if (path.isPresent() && !Files.exists(path.get())) {
      throw MissingFile.at(Place.NOWHERE, path.get());
    }
    return path;
  }

  void warn(List<Diagnostic> warnings) {
    warnings.forEach(warning -> terminal.note(SafeText.lines(warning.render("warning"))));
  }

  /** Reads a solution that the user named, and warns of any doubt about its encoding. */
  Source readSolution(Problem problem, String name) {
    Source source = problem.readSolution(resolve(name));
    warn(problem.encodingWarnings(resolve(name)));
    return source;
  }

  /** Reads the program that a flag names, if the flag is given. */
  Optional<DeclaredProgram> readProgram(@Nullable String name) {
    return existing(name).map(file -> DeclaredProgram.readFromFlag(file, languages()));
  }

  /** Reads the program of {@code --checker}, which is to replace this problem's own. */
  Optional<DeclaredProgram> readChecker(@Nullable String name, Problem problem) {
    Usage.require(
        name == null || !problem.interactive(),
        "an interactive problem's checker cannot be replaced",
        "Leave out --checker.");
    return readProgram(name);
  }

  Languages languages() {
    return Languages.of(environment);
  }

  /** Opens the engine, which runs at most that many programs at once. */
  Gauntlet open(int jobs) {
    Usage.require(jobs >= 1, "--jobs must be 1 or more, not " + jobs, "");
    return Gauntlet.open(catalog(), environment, jobs);
  }

  /** Returns the cache, for files that a command stores itself. */
  Cache cache() {
    return new Cache(Cache.location(environment));
  }

  Catalog catalog() {
    return new Catalog(workingDirectory, Installation.home().resolve("problems"), environment);
  }

  Libraries libraries() {
    return new Libraries(environment);
  }

  /** Returns the name by which the user starts Gauntlet, for commands that are to be pasted. */
  String commandName() {
    return environment.getOrDefault("GAUNTLET_COMMAND", "gauntlet");
  }
}
