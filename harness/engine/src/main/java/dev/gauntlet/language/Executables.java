package dev.gauntlet.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.PumpStreamHandler;

/** Finds the real program behind a command's name, since wrappers cannot work inside a box. */
final class Executables {
  private static final long MAX_SECONDS = 30;

  private Executables() {}

  static Path find(String name, Language language, Map<String, String> environment) {
    for (String folder : environment.getOrDefault("PATH", "/usr/bin:/bin").split(":")) {
      Path candidate = Path.of(folder).resolve(name);
      if (candidate.isAbsolute()
          && Files.isRegularFile(candidate)
          && Files.isExecutable(candidate)) {
        Optional<Path> real = behind(candidate, language, environment);
        if (real.isPresent()) {
          return real.get();
        }
      }
    }
    throw new JudgeFailureException(
        language.name() + " needs '" + name + "', which is not installed", language.install());
  }

  private static Optional<Path> behind(
      Path candidate, Language language, Map<String, String> environment) {
    try {
      Path program =
          !language.locate().isEmpty() && isScript(candidate)
              ? ask(candidate, language.locate(), environment)
              : candidate;
      Path real = program.toRealPath();
      if (real.endsWith("ccache") || !Files.isRegularFile(real)) {
        return Optional.empty();
      }
      // Some compilers tell the language by the name that they are started under.
      Path named = real.resolveSibling(program.getFileName());
      boolean besideIt =
          Files.isSymbolicLink(named) && Files.readSymbolicLink(named).getNameCount() == 1;
      return Optional.of(besideIt && Files.isSameFile(named, real) ? named : real);
    } catch (IOException | InvalidPathException brokenSoTryTheNext) {
      return Optional.empty();
    }
  }

  private static boolean isScript(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(2), ISO_8859_1).equals("#!");
    }
  }

  /**
   * The wrapper is the user's own, as pyenv's are, and is given nothing of a solution or a problem.
   * It starts in / so that no file in the working directory can choose the version.
   */
  private static Path ask(Path wrapper, List<String> arguments, Map<String, String> environment)
      throws IOException {
    CommandLine command = new CommandLine(wrapper.toFile());
    arguments.forEach(argument -> command.addArgument(argument, false));
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    DefaultExecutor executor =
        DefaultExecutor.builder()
            .setWorkingDirectory(new File("/"))
            .setExecuteStreamHandler(new PumpStreamHandler(said, OutputStream.nullOutputStream()))
            .get();
    executor.setWatchdog(
        ExecuteWatchdog.builder().setTimeout(Duration.ofSeconds(MAX_SECONDS)).get());
    executor.execute(command, environment);
    return Path.of(said.toString(UTF_8).strip());
  }
}
