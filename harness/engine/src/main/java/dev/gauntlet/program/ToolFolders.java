package dev.gauntlet.program;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Recognises build folders and virtual environments, whose files are not the author's. A name such
 * as "build" or "env" proves nothing, so they are recognised by the files that their tools write.
 */
public final class ToolFolders {
  /** No person gives a folder one of these names. */
  private static final Set<String> RESERVED_NAMES =
      Set.of("CMakeFiles", "site-packages", "dist-packages", "node_modules", "__pycache__");

  private static final Set<String> MARKS =
      Set.of(
          "conda-meta",
          "CMakeCache.txt",
          "CMakeFiles",
          "meson-info",
          "maven-status",
          "maven-archiver",
          "CACHEDIR.TAG");

  /** A tool can be run in the project's own folder, which then has both the marks and these. */
  private static final Pattern AUTHORS_FILE =
      Pattern.compile("(?i)CMakeLists\\.txt|src|.*\\.(java|py|c|cc|cpp|cxx)");

  private static final Pattern PART_OF_VENV =
      Pattern.compile(
          "(?i)pyvenv\\.cfg|bin|scripts|lib|lib64|include|share|etc|man|CACHEDIR\\.TAG|\\..*");

  private ToolFolders() {}

  /**
   * Whether a tool made this folder.
   *
   * @param children the names of the files and folders directly in it
   */
  public static boolean isToolFolder(String name, Collection<String> children) {
    if (children.contains("pyvenv.cfg")) {
      return children.stream().allMatch(PART_OF_VENV.asMatchPredicate());
    }
    return RESERVED_NAMES.contains(name)
        || (children.stream().anyMatch(MARKS::contains)
            && children.stream().noneMatch(AUTHORS_FILE.asMatchPredicate()));
  }
}
