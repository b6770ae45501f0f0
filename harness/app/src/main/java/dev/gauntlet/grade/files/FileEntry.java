package dev.gauntlet.grade.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or folder, on disk or inside an archive. */
public interface FileEntry {
  enum Kind {
    FILE,
    FOLDER,
    LINK,
    /** An archive entry whose path is absolute or holds "..". */
    UNSAFE_PATH,
    /** A device, a socket or a pipe. Reading one could block for ever. */
    SPECIAL
  }

  String name();

  Kind kind();

  /** Returns the size that a file declares. In an archive it may be false. */
  long size();

  /** Returns up to {@code max} entries of a folder, sorted by name. */
  List<FileEntry> children(int max) throws IOException;

  InputStream open() throws IOException;

  default boolean isFile() {
    return kind() == Kind.FILE;
  }

  default boolean isFolder() {
    return kind() == Kind.FOLDER;
  }

  /** Returns up to {@code maxBytes} bytes from the start of a file. */
  default byte[] read(int maxBytes) throws IOException {
    try (InputStream in = open()) {
      return in.readNBytes(maxBytes);
    }
  }

  /** Returns a folder that exists only in memory. */
  static FileEntry folder(String name, List<FileEntry> entries) {
    return Archive.folder(name, entries);
  }
}
