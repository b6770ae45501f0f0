package dev.gauntlet.grade.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A file or folder on disk. No link is followed. */
public record DiskEntry(Path path, String name, Kind kind, long size, InputDecoder decoder)
    implements FileEntry {

  public static DiskEntry of(Path path, InputDecoder decoder) {
    byte[] name = rawName(path);
    return of(
        path,
        decoder.forNames(List.of(name), "the folder of the submissions").apply(name),
        decoder);
  }

  private static DiskEntry of(Path path, String name, InputDecoder decoder) {
    try {
      var attributes =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return new DiskEntry(path, name, kindOf(attributes), attributes.size(), decoder);
    } catch (IOException e) {
      // Opening the entry fails in the same way, and only its student is affected then.
      return new DiskEntry(path, name, Kind.FOLDER, 0, decoder);
    }
  }

  /** A path's URI keeps the bytes that {@code toString} cannot decode. */
  private static byte[] rawName(Path path) {
    String name = String.valueOf(path.getFileName());
    if (name.chars().anyMatch(c -> c >= 0x7f || c == '?')) {
      String[] escaped = path.toUri().getRawPath().split("/");
      name = URLDecoder.decode(escaped[escaped.length - 1].replace("+", "%2B"), ISO_8859_1);
    }
    return name.getBytes(ISO_8859_1);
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
      List<Path> listed = paths.limit(max).toList();
      var names = decoder.forNames(listed.stream().map(DiskEntry::rawName).toList(), name);
      return listed.stream()
          .<FileEntry>map(child -> of(child, names.apply(rawName(child)), decoder))
          .sorted(Comparator.comparing(FileEntry::name))
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path, LinkOption.NOFOLLOW_LINKS);
  }
}
