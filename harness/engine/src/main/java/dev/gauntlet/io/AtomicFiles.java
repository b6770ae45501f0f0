package dev.gauntlet.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Writes files through a temporary file and a rename, so that a reader sees the old content or the
 * new content and never a part. Missing parent folders are created. A temporary file must be on the
 * same file system as its target.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Produces the bytes of a file. */
  @FunctionalInterface
  public interface ContentWriter {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes a file durably, through a hidden temporary file beside it. */
  public static void write(Path file, ContentWriter content) throws IOException {
    write(file, file.resolveSibling("." + file.getFileName() + ".partial"), content);
  }

  /**
   * Writes a file durably: the new content is on the disk before it replaces the old. A file that
   * would not change is left alone.
   */
  public static void write(Path file, Path temporary, ContentWriter content) throws IOException {
    createParent(temporary);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(temporary))) {
      content.writeTo(out);
    }
    if (Files.isRegularFile(file) && Files.mismatch(file, temporary) < 0) {
      Files.delete(temporary);
      return;
    }
    try (FileChannel written = FileChannel.open(temporary, WRITE)) {
      written.force(false);
    }
    createParent(file);
    move(temporary, file);
  }

  /**
   * Writes a file without waiting for the disk, which suits small files that can be made again. A
   * file that would not change is left alone.
   */
  public static void writeUnsynced(Path file, Path temporary, byte[] bytes) throws IOException {
    if (Files.isRegularFile(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes)) {
      return;
    }
    createParent(file);
    move(Files.write(temporary, bytes), file);
  }

  /** Makes a file a hard link to another, or a copy if the file system has no hard links. */
  public static void linkOrCopy(Path file, Path temporary, Path original) throws IOException {
    createParent(file);
    try {
      Files.createLink(temporary, original);
    } catch (IOException | UnsupportedOperationException noLinks) {
      Files.copy(original, temporary);
    }
    move(temporary, file);
    // A rename onto another link to the same file does nothing, so both names may remain.
    Files.deleteIfExists(temporary);
  }

  /** Moves a finished file or folder into its place, in a folder that already exists. */
  public static void move(Path finished, Path target) throws IOException {
    Files.move(finished, target, ATOMIC_MOVE);
  }

  private static void createParent(Path file) throws IOException {
    Path parent = file.toAbsolutePath().resolveSibling("");
    // On JDK 17, createDirectories refuses a symbolic link to a folder.
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
  }
}
