package dev.gauntlet.grade.files;

import dev.gauntlet.program.ToolFolders;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells what the name of a file or folder says about it. */
public final class EntryNames {
  private static final List<String> ARCHIVES = List.of(".zip", ".tar.gz", ".tgz", ".tar");
  private static final List<String> UNSUPPORTED_ARCHIVES =
      List.of(".7z", ".rar", ".egg", ".alz", ".xz", ".bz2");
  private static final Set<String> TOOL_FILES = Set.of("__macosx", "thumbs.db", "desktop.ini");

  private static final int MAX_NAMES_FOR_MARKS = 1000;

  private EntryNames() {}

  /** Returns whether an operating system, an editor or another tool made this entry. */
  public static boolean isToolFile(FileEntry entry) {
    String name = entry.name();
    return entry.kind() != FileEntry.Kind.UNSAFE_PATH
        && (name.startsWith(".") || TOOL_FILES.contains(lower(name)) || isToolFolder(entry));
  }

  private static boolean isToolFolder(FileEntry entry) {
    try {
      return entry.isFolder()
          && ToolFolders.isToolFolder(
              entry.name(),
              entry.children(MAX_NAMES_FOR_MARKS).stream().map(FileEntry::name).toList());
    } catch (IOException unreadable) {
      // Reading the folder's files fails too, and that is reported.
      return false;
    }
  }

  public static boolean isZip(String name) {
    return lower(name).endsWith(".zip");
  }

  public static boolean isArchive(String name) {
    return ARCHIVES.stream().anyMatch(lower(name)::endsWith);
  }

  public static boolean isUnsupportedArchive(String name) {
    return UNSUPPORTED_ARCHIVES.stream().anyMatch(lower(name)::endsWith);
  }

  public static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the last name of a path, without its extension. */
  public static String stem(String path) {
    String name = fileName(path);
    int dot = lower(name).endsWith(".tar.gz") ? name.length() - 7 : name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /** Returns the longest start that all names share and that ends in the separator, or "". */
  public static String commonPrefix(Collection<String> names, char separator) {
    String prefix = names.stream().findFirst().orElse("");
    for (String name : names) {
      int length = Arrays.mismatch(prefix.toCharArray(), name.toCharArray());
      prefix = length < 0 ? prefix : prefix.substring(0, length);
    }
    return prefix.substring(0, prefix.lastIndexOf(separator) + 1);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
