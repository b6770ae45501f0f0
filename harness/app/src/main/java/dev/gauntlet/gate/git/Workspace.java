package dev.gauntlet.gate.git;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A private temporary folder for checkouts. It is removed at the end, and after a Ctrl-C. */
public final class Workspace implements AutoCloseable {
  private final Git git;
  private final Path folder;
  private final Thread onInterrupt = new Thread(this::remove);
  private int count;

  public Workspace(Git git) {
    this.git = git;
    try {
      folder = Files.createTempDirectory("gauntlet-gate-").toRealPath();
    } catch (IOException e) {
      throw new JudgeFailureException("cannot make a temporary folder", e, "");
    }
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public Checkout checkout(GitTree tree) {
    return new Checkout(git, tree, folder.resolve(Integer.toString(++count)));
  }

  /**
   * Removes the temporary folder from the paths in a text, because it means nothing to a reader.
   */
  public String toRepositoryPaths(String text) {
    String either = Pattern.quote(folder.toString()) + "|" + Pattern.quote(Place.of(folder).file());
    return text.replaceAll("(?:" + either + ")/[0-9]+/", "");
  }

  @Override
  public void close() {
    remove();
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
  }

  private void remove() {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      // A leftover file changes no verdict, and the system clears its temporary folder.
    }
  }
}
