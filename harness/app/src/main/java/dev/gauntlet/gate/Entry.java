package dev.gauntlet.gate;

import java.util.List;

/**
 * A file in a commit.
 *
 * @param path from the repository's root, with '/' between the names
 * @param object git's id of its content
 */
record Entry(String path, Kind kind, String object) {
  enum Kind {
    FILE,
    LINK,
    SUBMODULE
  }

  List<String> parts() {
    return List.of(path.split("/", -1));
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Whether it is that file, or lies in that folder. */
  boolean within(String place) {
    return path.startsWith(place)
        && (path.length() == place.length() || path.charAt(place.length()) == '/');
  }
}
