package dev.gauntlet.grade.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.io.TextDecoder;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** File names: their encoding, and what they say about a file. */
final class Names {
  private static final List<String> ARCHIVES = List.of(".zip", ".tar.gz", ".tgz", ".tar");
  private static final List<String> CLOSED_ARCHIVES =
      List.of(".7z", ".rar", ".egg", ".alz", ".xz", ".bz2");
  private static final Set<String> CLUTTER =
      Set.of("__macosx", "thumbs.db", "desktop.ini", "node_modules", "__pycache__", "venv");

  private Names() {}

  /** A name in whichever code page its author's computer used. */
  static String decode(byte[] raw) {
    return composed(
        TextDecoder.encodingOfNames(List.of(raw), Optional.empty(), Charset.forName("IBM437"))
            .decode(raw));
  }

  /** The JDK turns undecodable bytes into one mark, which would merge two students; URIs don't. */
  static String of(Path path) {
    String name = String.valueOf(path.getFileName());
    if (name.chars().allMatch(c -> c < 0x7f && c != '?')) {
      return name;
    }
    String[] escaped = path.toUri().getRawPath().split("/");
    String last = escaped[escaped.length - 1].replace("+", "%2B");
    return decode(URLDecoder.decode(last, ISO_8859_1).getBytes(ISO_8859_1));
  }

  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** What operating systems, editors and version control leave behind. */
  static boolean isClutter(Node node) {
    String name = node.name();
    // People with one name are often enrolled with "." as the other, and Moodle starts with it.
    boolean hidden =
        name.startsWith("._") || (name.startsWith(".") && !name.contains("_assignsubmission_"));
    return node.kind() != Node.Kind.ESCAPE && (hidden || CLUTTER.contains(lower(name)));
  }

  static boolean isArchive(String name) {
    return ARCHIVES.stream().anyMatch(lower(name)::endsWith);
  }

  static boolean isClosedArchive(String name) {
    return CLOSED_ARCHIVES.stream().anyMatch(lower(name)::endsWith);
  }

  static String last(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The last name of a path, without its extension. */
  static String stem(String path) {
    String name = last(path);
    int dot = lower(name).endsWith(".tar.gz") ? name.length() - 7 : name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
