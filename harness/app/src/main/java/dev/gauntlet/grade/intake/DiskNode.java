package dev.gauntlet.grade.intake;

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
record DiskNode(Path path, String name, Kind kind, long size) implements Node {

  static DiskNode of(Path path) {
    String name = Names.of(path);
    try {
      var facts = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return new DiskNode(path, name, kindOf(facts), facts.size());
    } catch (IOException e) {
      // The failure comes again when it is opened, and is then told of its owner alone.
      return new DiskNode(path, name, Kind.FOLDER, 0);
    }
  }

  private static Kind kindOf(BasicFileAttributes facts) {
    if (facts.isSymbolicLink()) {
      return Kind.LINK;
    }
    if (facts.isDirectory()) {
      return Kind.FOLDER;
    }
    return facts.isRegularFile() ? Kind.FILE : Kind.SPECIAL;
  }

  @Override
  public List<Node> children(int most) throws IOException {
    try (Stream<Path> paths = Files.list(path)) {
      List<Node> children = new ArrayList<>();
      paths.limit(most).forEach(child -> children.add(of(child)));
      children.sort(Comparator.comparing(Node::name));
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
