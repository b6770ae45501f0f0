package dev.gauntlet.gate.git;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes parts of a commit to an empty folder. Nothing is written or read through a link: links are
 * created last, and each must point inside the file or folder that is being written.
 */
public final class Checkout {
  private static final long MAX_BYTES = 4L << 30;
  private static final int MAX_FILES = 100_000;
  private static final int MAX_NAME_BYTES = 255;
  private static final int MAX_PATH_BYTES = 2048;
  private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";
  private static final String NOT_USED_FOR_JUDGING =
      "(?is).*/(statement|problem_statement|attachments)/.*|.*\\.(pdf|png|jpe?g)";

  private final Git git;
  private final GitTree tree;
  private final Path root;
  private long bytesLeft = MAX_BYTES;

  Checkout(Git git, GitTree tree, Path root) {
    this.git = git;
    this.tree = tree;
    this.root = root;
  }

  /** Writes a file or folder, which must not overlap one that was written before. */
  public Path write(String part) {
    List<GitFile> entries = tree.within(part);
    if (entries.size() > MAX_FILES) {
      throw new BadInputException(
          new Place(part, 0, 0), "it holds over " + MAX_FILES + " files", "");
    }
    entries.forEach(Checkout::checkName);
    List<GitFile> links = entries.stream().filter(e -> e.type() == GitFile.Type.LINK).toList();
    try (BlobReader blobs = new BlobReader(git)) {
      for (GitFile entry : entries) {
        Files.createDirectories(root.resolve(entry.path()).getParent());
      }
      for (GitFile entry : entries) {
        switch (entry.type()) {
          case FILE -> writeFile(blobs, entry);
          case SUBMODULE ->
              throw refusal(entry, "this is a submodule", "Commit the files themselves.");
          case LINK -> {}
        }
      }
      for (GitFile link : links) {
        writeLink(link, new String(blobs.read(link, MAX_PATH_BYTES), UTF_8), part);
      }
      for (GitFile link : links) {
        Path file = root.resolve(link.path());
        Path folder = root.toRealPath().resolve(part);
        if (!Files.exists(file) || !file.toRealPath().startsWith(folder)) {
          throw badLink(link, part);
        }
      }
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(
          new Place(root.relativize(Path.of(e.getFile())).toString(), 0, 0),
          "two files have this name",
          "Rename one, or merge the base first.");
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write " + part + " to a temporary folder", e, "");
    }
    return root.resolve(part);
  }

  /** Git would refuse to check out such names, but a forged commit can hold them. */
  private static void checkName(GitFile entry) {
    boolean usable = entry.path().getBytes(UTF_8).length <= MAX_PATH_BYTES;
    for (String name : entry.parts()) {
      usable &= !name.matches("\\.{0,2}") && name.getBytes(UTF_8).length <= MAX_NAME_BYTES;
    }
    if (!usable) {
      throw refusal(entry, "no file can have this name", "Rename it.");
    }
  }

  private void writeFile(BlobReader blobs, GitFile entry) throws IOException {
    Path file = root.resolve(entry.path());
    long size;
    try (OutputStream out = Files.newOutputStream(file, CREATE_NEW, LinkOption.NOFOLLOW_LINKS)) {
      size = blobs.copy(entry, bytesLeft, out);
    }
    bytesLeft -= size;
    boolean inLfs =
        size < 1024 && new String(Files.readAllBytes(file), US_ASCII).startsWith(LFS_POINTER);
    if (inLfs && !entry.path().matches(NOT_USED_FOR_JUDGING)) {
      throw refusal(
          entry,
          "this file is kept in Git LFS, which the gate does not read",
          "Commit the file itself, or generate the test.");
    }
  }

  private void writeLink(GitFile link, String target, String part) throws IOException {
    try {
      if (target.isEmpty() || target.startsWith("/")) {
        throw badLink(link, part);
      }
      Files.createSymbolicLink(root.resolve(link.path()), Path.of(target));
    } catch (InvalidPathException e) {
      throw badLink(link, part);
    }
  }

  private static BadInputException badLink(GitFile link, String part) {
    return refusal(
        link, "this link leads to nothing inside " + part, "Commit the file itself in its place.");
  }

  private static BadInputException refusal(GitFile entry, String message, String remedy) {
    return new BadInputException(entry.place(), message, remedy);
  }
}
