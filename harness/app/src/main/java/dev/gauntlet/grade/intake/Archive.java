package dev.gauntlet.grade.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** A zip or tar seen as a tree of nodes. Entries are inflated only when they are opened. */
final class Archive {
  private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:/");

  /** Folders below this depth stay part of the file's name, so a hostile path builds no tower. */
  private static final int DEEPEST = 64;

  private final Entry root = folder("");
  private long unpackedSize;
  private int nodesLeft;

  /** An archive with more files and folders than the caller has room for. */
  static final class TooMany extends IOException {}

  private Archive(int mostNodes) {
    nodesLeft = mostNodes;
  }

  /** The channel stays the caller's to close. */
  static Archive zip(SeekableByteChannel channel, int mostNodes) throws IOException {
    ZipFile zip =
        ZipFile.builder()
            .setSeekableByteChannel(channel)
            .setCharset(ISO_8859_1)
            .setIgnoreLocalFileHeader(true)
            .get();
    Archive archive = new Archive(mostNodes);
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      Node.Kind kind = entry.isUnixSymlink() ? Node.Kind.LINK : Node.Kind.FILE;
      archive.add(nameOf(entry), kind, entry.getSize(), () -> open(zip, entry));
    }
    return archive;
  }

  static Archive tar(byte[] bytes, int mostNodes) throws IOException {
    TarFile tar = new TarFile(bytes, ISO_8859_1.name());
    Archive archive = new Archive(mostNodes);
    for (TarArchiveEntry entry : tar.getEntries()) {
      String name = entry.getName();
      boolean raw = name.chars().allMatch(c -> c <= 0xff);
      archive.add(
          raw ? Names.decode(name.getBytes(ISO_8859_1)) : Names.composed(name),
          entry.isSymbolicLink() || entry.isLink() ? Node.Kind.LINK : Node.Kind.FILE,
          entry.getRealSize(),
          () -> tar.getInputStream(entry));
    }
    return archive;
  }

  Node root() {
    return root;
  }

  long unpackedSize() {
    return unpackedSize;
  }

  private static String nameOf(ZipArchiveEntry entry) {
    if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField path
        && path.getUnicodeName() != null) {
      return Names.decode(path.getUnicodeName());
    }
    return Names.decode(entry.getRawName());
  }

  /** ZipFile checks no checksum, and a flipped bit must not be graded as the student's mistake. */
  private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("it is locked with a password");
    }
    return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
          throw new IOException("it is damaged (wrong checksum)");
        }
        return count;
      }
    };
  }

  private void add(String name, Node.Kind kind, long size, Opener opener) throws TooMany {
    String path = name.replace('\\', '/');
    List<String> steps =
        Arrays.stream(path.split("/")).filter(s -> !s.isEmpty() && !s.equals(".")).toList();
    if (steps.isEmpty()) {
      return;
    }
    unpackedSize += Math.min(Math.max(size, 0), 1L << 40);
    if (ABSOLUTE.matcher(path).lookingAt()) {
      root.entries.add(new Entry(path, Node.Kind.ESCAPE, size, opener));
      return;
    }
    int climb = steps.indexOf("..");
    boolean isFolder = path.endsWith("/") && climb < 0;
    int folders = Math.min(climb >= 0 ? climb : steps.size() - (isFolder ? 0 : 1), DEEPEST);
    Entry parent = root;
    for (String step : steps.subList(0, folders)) {
      nodesLeft -= parent.subfolders.containsKey(step) ? 0 : 1;
      parent = parent.subfolder(step);
    }
    nodesLeft -= isFolder ? 0 : 1;
    if (nodesLeft < 0) {
      throw new TooMany();
    }
    if (!isFolder) {
      String rest = String.join("/", steps.subList(folders, steps.size()));
      parent.entries.add(new Entry(rest, climb >= 0 ? Node.Kind.ESCAPE : kind, size, opener));
    }
  }

  private static Entry folder(String name) {
    return new Entry(name, Node.Kind.FOLDER, 0, InputStream::nullInputStream);
  }

  private interface Opener {
    InputStream open() throws IOException;
  }

  private static final class Entry implements Node {
    private final String name;
    private final Kind kind;
    private final long size;
    private final Opener opener;
    private final List<Node> entries = new ArrayList<>();
    private final Map<String, Entry> subfolders = new HashMap<>();

    Entry(String name, Kind kind, long size, Opener opener) {
      this.name = name;
      this.kind = kind;
      this.size = size;
      this.opener = opener;
    }

    Entry subfolder(String step) {
      Entry known = subfolders.get(step);
      if (known == null) {
        known = folder(step);
        subfolders.put(step, known);
        entries.add(known);
      }
      return known;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public Kind kind() {
      return kind;
    }

    @Override
    public long size() {
      return size;
    }

    @Override
    public List<Node> children(int most) {
      return entries.stream().limit(most).sorted(Comparator.comparing(Node::name)).toList();
    }

    @Override
    public InputStream open() throws IOException {
      return opener.open();
    }
  }
}
