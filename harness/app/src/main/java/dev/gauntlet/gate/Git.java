package dev.gauntlet.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The git program, run in a folder. */
record Git(Path folder, Map<String, String> environment) {
  /** A tree that names another many times over lists more files than any memory holds. */
  private static final int MAX_OUTPUT = 128 << 20;

  record Answer(boolean ok, byte[] out, String complaint) {
    Optional<String> line() {
      return ok ? Optional.of(new String(out, UTF_8).replaceFirst("\n$", "")) : Optional.empty();
    }
  }

  Process start(String... args) {
    List<String> command =
        new ArrayList<>(List.of("git", "--no-replace-objects", "--no-optional-locks"));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().put("GIT_TERMINAL_PROMPT", "0");
    try {
      return builder.start();
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot start git", e, "Install git, and put it on the PATH.");
    }
  }

  Answer ask(String... args) {
    Process git = start(args);
    CompletableFuture<String> complaint = complaintOf(git);
    try (InputStream in = git.getInputStream()) {
      byte[] out = in.readNBytes(MAX_OUTPUT);
      if (out.length == MAX_OUTPUT) {
        throw new BadInputException(Place.NOWHERE, "a commit holds too many files to list", "");
      }
      return new Answer(git.onExit().join().exitValue() == 0, out, complaint.join());
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read from git", e, "");
    } finally {
      git.destroy();
    }
  }

  /** Read on a thread of its own, so that git never waits on a full pipe. */
  static CompletableFuture<String> complaintOf(Process git) {
    return CompletableFuture.supplyAsync(
        () -> {
          try (InputStream err = git.getErrorStream()) {
            return new String(err.readAllBytes(), UTF_8).strip();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        work -> new Thread(work, "git's errors").start());
  }
}
