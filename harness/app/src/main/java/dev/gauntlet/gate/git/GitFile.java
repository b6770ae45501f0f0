package dev.gauntlet.gate.git;

import dev.gauntlet.diagnostic.Place;
import java.util.List;

/**
 * A file in a commit.
 *
 * @param path relative to the repository's root, with '/' between the names
 * @param objectId git's id of its content
 */
public record GitFile(String path, Type type, String objectId) {
  /** What git's file mode says that it is. */
  public enum Type {
    FILE,
    LINK,
    SUBMODULE
  }

  public List<String> parts() {
    return List.of(path.split("/", -1));
  }

  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public Place place() {
    return new Place(path, 0, 0);
  }

  public boolean isRegular() {
    return type == Type.FILE;
  }

  /** Returns whether it is at that path, or inside the folder at that path. */
  public boolean isWithin(String other) {
    return path.startsWith(other)
        && (path.length() == other.length() || path.charAt(other.length()) == '/');
  }
}
