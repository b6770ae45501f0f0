package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.report.Terminal;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** All that a command takes from the process around it. Commands read nothing else of it. */
public record Invocation(
    Terminal terminal, Map<String, String> environment, Path workingDirectory) {

  static Invocation ofThisProcess() {
    Map<String, String> environment = System.getenv();
    Terminal terminal =
        new Terminal(
            stream(FileDescriptor.out),
            stream(FileDescriptor.err),
            isTerminal(1),
            isTerminal(2),
            environment);
    return new Invocation(terminal, environment, Path.of("").toAbsolutePath());
  }

  /** A path as the user gave it. */
  Path resolve(String path) {
    return workingDirectory.resolve(path);
  }

  void warn(List<Diagnostic> warnings) {
    warnings.forEach(warning -> terminal.note(SafeText.lines(warning.render("warning"))));
  }

  Languages languages() {
    return Languages.of(environment);
  }

  /** Opens the engine, which runs at most that many programs at once. */
  Gauntlet open(int jobs) {
    return Gauntlet.open(catalog(), environment, jobs);
  }

  /** Where a command keeps files of its own, beside those of the engine. */
  Cache cache() {
    return new Cache(Cache.location(environment));
  }

  Catalog catalog() {
    return new Catalog(workingDirectory, Installation.home().resolve("problems"));
  }

  /** How the user starts Gauntlet, for commands that are to be pasted. */
  String commandName() {
    return environment.getOrDefault("GAUNTLET_COMMAND", "gauntlet");
  }

  /** A reader that has had enough, as {@code head} does, is no failure; a full disk is. */
  private static PrintStream stream(FileDescriptor descriptor) {
    FileOutputStream file =
        new FileOutputStream(descriptor) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
              super.write(bytes, offset, length);
            } catch (IOException e) {
              if (!"Broken pipe".equals(e.getMessage())) {
                throw e;
              }
            }
          }
        };
    return new PrintStream(new BufferedOutputStream(file), false, UTF_8);
  }

  /** System.console() cannot tell one stream from another, and differs between JDKs. */
  private static boolean isTerminal(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException e) {
      return false;
    }
  }
}
