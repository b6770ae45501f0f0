package dev.gauntlet.grade.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.io.Glob;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.io.TextDecoder.Encoding;
import dev.gauntlet.program.Source;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Decodes the text of one run under {@code --encoding}, and remembers what may have been misread. A
 * class can have hundreds of such files, so they share one warning for each encoding.
 */
public final class InputDecoder {
  /** The zip format's own default for file names. */
  private static final Charset ZIP_CHARSET = Charset.forName("IBM437");

  private static final int MAX_LISTED = 5;

  private final Optional<Charset> declared;
  private final Map<String, Set<String>> doubtfulByEncoding = new TreeMap<>();

  public InputDecoder(Optional<Charset> declared) {
    this.declared = declared;
  }

  /** Returns a file's text. A warning calls the file by the given description. */
  public String decode(byte[] bytes, String description) {
    return remember(TextDecoder.encodingOf(bytes, declared), description).decode(bytes);
  }

  /**
   * Returns a source file's bytes for the compiler. They are converted to UTF-8 if an encoding is
   * declared, so that a worker on another machine needs no flag. Otherwise the compiler makes the
   * same guess as the one that is remembered here.
   */
  public byte[] source(byte[] bytes, String description) {
    if (Source.declaresEncoding(bytes)) {
      return bytes;
    }
    String text = decode(bytes, description);
    return declared.isPresent() ? text.getBytes(UTF_8) : bytes;
  }

  /**
   * Returns one decoder for all the names of an archive or folder. One name is too short a clue.
   */
  Function<byte[], String> forNames(List<byte[]> names, String container) {
    List<byte[]> legacy = names.stream().filter(name -> !isUtf8(name)).toList();
    Encoding encoding = TextDecoder.encodingOfNames(legacy, declared, ZIP_CHARSET);
    remember(encoding, "the file names in " + container);
    return name -> Glob.composed(isUtf8(name) ? new String(name, UTF_8) : encoding.decode(name));
  }

  public synchronized List<String> warnings() {
    String message =
        declared.isPresent()
            ? "not valid %s, so some characters were replaced: %s. Name the right --encoding"
            : "not Unicode, so read as %s: %s. If that is wrong, give --encoding";
    return doubtfulByEncoding.entrySet().stream()
        .map(
            e ->
                message.formatted(e.getKey(), SafeText.list(List.copyOf(e.getValue()), MAX_LISTED)))
        .toList();
  }

  private synchronized Encoding remember(Encoding encoding, String description) {
    if (encoding.guessed() || encoding.malformed()) {
      doubtfulByEncoding.computeIfAbsent(encoding.name(), name -> new TreeSet<>()).add(description);
    }
    return encoding;
  }

  private static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
  }
}
