package dev.gauntlet.grade.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A file or folder on disk. No link is followed. */
public record DiskEntry(Path path, String name, Kind kind, long size) implements FileEntry {

  public static DiskEntry of(Path path) {
    String name = EntryNames.of(path);
    try {
      var attributes =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return new DiskEntry(path, name, kindOf(attributes), attributes.size());
    } catch (IOException e) {
      // Opening the entry fails in the same way, and only its student is affected then.
      return new DiskEntry(path, name, Kind.FOLDER, 0);
    }
  }

  private static Kind kindOf(BasicFileAttributes attributes) {
    if (attributes.isSymbolicLink()) {
      return Kind.LINK;
    }
    if (attributes.isDirectory()) {
      return Kind.FOLDER;
    }
    return attributes.isRegularFile() ? Kind.FILE : Kind.SPECIAL;
  }

  @Override
  public List<FileEntry> children(int max) throws IOException {
    try (Stream<Path> paths = Files.list(path)) {
      List<FileEntry> children = new ArrayList<>();
      paths.limit(max).forEach(child -> children.add(of(child)));
      children.sort(Comparator.comparing(FileEntry::name));
      return children;
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path, LinkOption.NOFOLLOW_LINKS);
  }
}
