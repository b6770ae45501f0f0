package dev.gauntlet.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs real programs from a folder, with exactly this environment. */
public record ExternalCommand(Path folder, Map<String, String> environment) {

  public static ExternalCommand in(Path folder) {
    return new ExternalCommand(folder, GauntletCli.in(folder).environment())
        .with("HOME", folder.toString())
        .with("LC_ALL", "C.UTF-8");
  }

  public ExternalCommand with(String variable, Object value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value.toString());
    return new ExternalCommand(folder, more);
  }

  public Outcome run(Object... words) {
    List<String> command = new ArrayList<>();
    for (Object word : words) {
      command.add(word.toString());
    }
    try {
      Path out = Files.createTempFile("out", null);
      Path err = Files.createTempFile("err", null);
      ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      builder.redirectInput(new File("/dev/null"));
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      if (!process.waitFor(10, TimeUnit.MINUTES)) {
        process.destroy();
        throw new AssertionError("never ended: " + command);
      }
      return new Outcome(process.exitValue(), readAndDelete(out), readAndDelete(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Runs a command that must succeed, and returns its output without the last line end. */
  public String output(Object... words) {
    Outcome outcome = run(words);
    if (outcome.exitCode() != 0) {
      throw new AssertionError(List.of(words) + " failed: " + outcome);
    }
    return outcome.out().stripTrailing();
  }

  private static String readAndDelete(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    Files.delete(file);
    return text;
  }
}
