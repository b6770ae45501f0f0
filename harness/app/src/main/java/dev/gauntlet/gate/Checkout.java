package dev.gauntlet.gate;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/**
 * Parts of a commit, written to an empty folder. Nothing is written or read through a link: links
 * are made last, and each must lead to somewhere in the part that holds it.
 */
final class Checkout {
  private static final long MAX_BYTES = 4L << 30;
  private static final int MAX_FILES = 100_000;
  private static final int MAX_NAME = 255;
  private static final int MAX_PATH = 2048;
  private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";

  private final Git git;
  private final Tree tree;
  private final Path root;
  private long room = MAX_BYTES;

  Checkout(Git git, Tree tree, Path root) {
    this.git = git;
    this.tree = tree;
    this.root = root;
  }

  /** Writes a file or folder, which must not overlap one that was written before. */
  Path write(String part) {
    List<Entry> entries = tree.within(part);
    if (entries.size() > MAX_FILES) {
      throw new BadInputException(
          new Place(part, 0, 0), "it holds over " + MAX_FILES + " files", "");
    }
    entries.forEach(Checkout::checkName);
    List<Entry> links = entries.stream().filter(e -> e.kind() == Entry.Kind.LINK).toList();
    try (Blobs blobs = new Blobs(git)) {
      for (Entry entry : entries) {
        Files.createDirectories(root.resolve(entry.path()).getParent());
      }
      for (Entry entry : entries) {
        switch (entry.kind()) {
          case FILE -> writeFile(blobs, entry);
          case SUBMODULE ->
              throw refusal(entry, "this is a submodule", "Commit the files themselves.");
          case LINK -> {}
        }
      }
      for (Entry link : links) {
        ByteArrayOutputStream target = new ByteArrayOutputStream();
        blobs.copy(link, MAX_PATH, target);
        writeLink(link, target.toString(UTF_8), part);
      }
      for (Entry link : links) {
        Path file = root.resolve(link.path());
        Path folder = root.toRealPath().resolve(part);
        if (!Files.exists(file) || !file.toRealPath().startsWith(folder)) {
          throw leaves(link, part);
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

  /** Git itself would refuse to check these out, but a commit can be made to hold them. */
  private static void checkName(Entry entry) {
    boolean usable = entry.path().getBytes(UTF_8).length <= MAX_PATH;
    for (String name : entry.parts()) {
      usable &= !name.matches("\\.{0,2}") && name.getBytes(UTF_8).length <= MAX_NAME;
    }
    if (!usable) {
      throw refusal(entry, "no file can have this name", "Rename it.");
    }
  }

  private void writeFile(Blobs blobs, Entry entry) throws IOException {
    Path file = root.resolve(entry.path());
    long size;
    try (OutputStream out = Files.newOutputStream(file, CREATE_NEW, LinkOption.NOFOLLOW_LINKS)) {
      size = blobs.copy(entry, room, out);
    }
    room -= size;
    if (size < 1024 && new String(Files.readAllBytes(file), US_ASCII).startsWith(LFS_POINTER)) {
      if (!entry
          .path()
          .matches("(?is).*/(statement|problem_statement|attachments)/.*|.*\\.(pdf|png|jpe?g)")) {
        throw refusal(
            entry,
            "this file is kept in Git LFS, which the gate does not read",
            "Commit the file itself, or generate the test.");
      }
    }
  }

  private void writeLink(Entry link, String target, String part) throws IOException {
    try {
      if (target.isEmpty() || target.startsWith("/")) {
        throw leaves(link, part);
      }
      Files.createSymbolicLink(root.resolve(link.path()), Path.of(target));
    } catch (InvalidPathException e) {
      throw leaves(link, part);
    }
  }

  private static BadInputException leaves(Entry link, String part) {
    return refusal(
        link, "this link leads to nothing inside " + part, "Commit the file itself in its place.");
  }

  private static BadInputException refusal(Entry entry, String message, String remedy) {
    return new BadInputException(new Place(entry.path(), 0, 0), message, remedy);
  }
}
