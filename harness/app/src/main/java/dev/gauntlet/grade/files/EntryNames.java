package dev.gauntlet.grade.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.io.Glob;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.program.ToolFolders;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Decodes the names of files and folders, and tells what kind of entry a name stands for. */
public final class EntryNames {
  private static final List<String> ARCHIVES = List.of(".zip", ".tar.gz", ".tgz", ".tar");
  private static final List<String> UNSUPPORTED_ARCHIVES =
      List.of(".7z", ".rar", ".egg", ".alz", ".xz", ".bz2");
  private static final Set<String> TOOL_FILES = Set.of("__macosx", "thumbs.db", "desktop.ini");

  private static final int MAX_NAMES_FOR_MARKS = 1000;

  private EntryNames() {}

  /** Decodes a name that may be in the code page of its author's computer. */
  static String decode(byte[] raw) {
    return Glob.composed(
        TextDecoder.encodingOfNames(List.of(raw), Optional.empty(), Charset.forName("IBM437"))
            .decode(raw));
  }

  /** Returns a path's last name. Its URI keeps the bytes that {@code toString} cannot decode. */
  static String of(Path path) {
    String name = String.valueOf(path.getFileName());
    if (name.chars().allMatch(c -> c < 0x7f && c != '?')) {
      return name;
    }
    String[] escaped = path.toUri().getRawPath().split("/");
    String encoded = escaped[escaped.length - 1].replace("+", "%2B");
    return decode(URLDecoder.decode(encoded, ISO_8859_1).getBytes(ISO_8859_1));
  }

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
