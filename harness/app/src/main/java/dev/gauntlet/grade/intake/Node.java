package dev.gauntlet.grade.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or folder, on disk or inside an archive. */
interface Node {
  enum Kind {
    FILE,
    FOLDER,
    LINK,
    /** An archive entry whose name is absolute or climbs with "..". */
    ESCAPE,
    /** A device, a socket or a pipe, which a read could wait on for ever. */
    SPECIAL
  }

  String name();

  Kind kind();

  /** The size that a file declares; an archive may lie about it. */
  long size();

  /** The first {@code most} entries of a folder, sorted by name. */
  List<Node> children(int most) throws IOException;

  InputStream open() throws IOException;
}
