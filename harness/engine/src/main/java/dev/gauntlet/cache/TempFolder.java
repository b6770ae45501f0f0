package dev.gauntlet.cache;

import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A folder for one piece of work. It lives as long as the locked file beside it. A box may have
 * written it, so only regular files are read from it, and no link is followed.
 */
public final class TempFolder implements AutoCloseable {
  private static final String REMEDY = "Free some space, or set GAUNTLET_CACHE to another folder.";

  private final TempFiles.Draft lock;
  private final Path path;

  TempFolder(TempFiles.Draft lock) throws IOException {
    this.lock = lock;
    this.path = Files.createDirectory(beside(lock.path()));
  }

  static Path beside(Path lock) {
    return lock.resolveSibling(lock.getFileName() + ".d");
  }

  public Path path() {
    return path;
  }

  public Path subfolder(String name) {
    try {
      return Files.createDirectories(inside(name));
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write a scratch folder", e, REMEDY);
    }
  }

  public Path write(String name, Cache.ContentWriter maker) {
    Path file = inside(name);
    try {
      Files.createDirectories(file.resolveSibling(""));
      try (OutputStream out = Files.newOutputStream(file)) {
        maker.write(out);
      }
      return file;
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write a scratch folder", e, REMEDY);
    }
  }

  /** The start of a file, if it is a regular one. Call it only once the box is dead. */
  public Optional<byte[]> read(String name, int most) {
    Path file = inside(name);
    try {
      if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          || !file.toRealPath().equals(path.toRealPath().resolve(path.relativize(file)))) {
        return Optional.empty();
      }
      try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
        return Optional.of(in.readNBytes(most));
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read a scratch folder", e, "");
    }
  }

  /** Every regular file, by its name below the folder. Call it only once the box is dead. */
  public SortedMap<String, byte[]> files() {
    SortedMap<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(path)) {
      all.map(file -> path.relativize(file).toString())
          .forEach(
              name -> read(name, Integer.MAX_VALUE).ifPresent(bytes -> files.put(name, bytes)));
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFailureException("cannot read a scratch folder: " + e.getMessage(), "");
    }
    return files;
  }

  private Path inside(String name) {
    Path file = path.resolve(name).normalize();
    if (!file.startsWith(path)) {
      throw new IllegalArgumentException("outside the scratch folder: " + name);
    }
    return file;
  }

  /** Removes a folder and all in it, following no link. */
  public static void delete(Path tree) throws IOException {
    if (Files.isDirectory(tree, LinkOption.NOFOLLOW_LINKS)) {
      // A box can make a folder that its owner may not enter.
      Files.setPosixFilePermissions(tree, PosixFilePermissions.fromString("rwx------"));
      try (Stream<Path> entries = Files.list(tree)) {
        for (Path entry : entries.toList()) {
          delete(entry);
        }
      }
    }
    Files.deleteIfExists(tree);
  }

  @Override
  public void close() {
    try {
      delete(path);
      lock.close();
    } catch (IOException leftForTheNextRun) {
      // The lock ends with this process, and then the folder counts as a leftover.
    }
  }
}
