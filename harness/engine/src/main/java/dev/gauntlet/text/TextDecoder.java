package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;

/** Reads text whose encoding nobody declared, the same way under every locale. */
public final class TextDecoder {
  private TextDecoder() {}

  /** Tries a byte-order mark, UTF-16, UTF-8, CP949 and Windows-1252; Latin-1 takes the rest. */
  public static String decode(byte[] bytes) {
    Optional<Charset> wide = wide(bytes);
    String text =
        wide.isPresent()
            ? new String(bytes, wide.get())
            : strictly(bytes, UTF_8)
                .or(() -> korean(bytes))
                .or(() -> strictly(bytes, Charset.forName("windows-1252")))
                .orElseGet(() -> new String(bytes, ISO_8859_1));
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The text, if the bytes are well formed in that encoding. */
  public static Optional<String> strictly(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  /** Which UTF-16 a file that starts with these bytes is in, if any. */
  public static Optional<Charset> wide(byte[] start) {
    if (start.length < 2) {
      return Optional.empty();
    }
    int first = start[0] & 0xff;
    int second = start[1] & 0xff;
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
      return Optional.of(UTF_16LE);
    }
    if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
      return Optional.of(UTF_16BE);
    }
    return Optional.empty();
  }

  /**
   * An accented Latin letter and the letter after it are often well-formed CP949 too, but then they
   * spell the rare syllables that the older EUC-KR lacks.
   */
  public static Optional<String> korean(byte[] bytes) {
    var common = Charset.forName("EUC-KR").newEncoder();
    return strictly(bytes, Charset.forName("x-windows-949"))
        .filter(
            text -> {
              long all = text.chars().filter(c -> c > 0x7f).count();
              long usual = text.chars().filter(c -> c > 0x7f && common.canEncode((char) c)).count();
              return usual * 2 > all;
            });
  }
}
