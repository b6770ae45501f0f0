package dev.gauntlet.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns users' bytes into text. This is the only class that guesses an encoding.
 *
 * <p>Unicode is always read as Unicode, because one run often mixes it with files in a legacy
 * encoding. Other bytes are read in the declared encoding. If none is declared, the guess is CP949
 * or else Windows-1252, and {@link Encoding#warning} says so.
 */
public final class TextDecoder {
  private TextDecoder() {}

  /**
   * The encoding that was chosen for some bytes.
   *
   * @param guessed whether the bytes are not Unicode and no encoding was declared
   * @param malformed whether the bytes are not valid in the declared encoding
   */
  public record Encoding(Charset charset, boolean guessed, boolean malformed) {
    /** Returns the text, without its byte-order mark. */
    public String decode(byte[] bytes) {
      String text = new String(bytes, charset);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Returns the name that users know, which {@link TextDecoder#charset} accepts. */
    public String name() {
      return nameOf(charset);
    }

    /**
     * Returns a warning if the text may have been misread.
     *
     * @param option how the user declares an encoding, such as "--encoding"
     */
    public Optional<Diagnostic> warning(Place place, String option) {
      if (malformed) {
        return Optional.of(
            new Diagnostic(
                place,
                "this is not valid " + name() + ", so some characters were replaced",
                "Name the right encoding with " + option + ", or save it as UTF-8."));
      }
      if (guessed) {
        return Optional.of(
            new Diagnostic(
                place,
                "this is not Unicode, so it was read as " + name(),
                "If that is wrong, name its encoding with " + option + "."));
      }
      return Optional.empty();
    }
  }

  /** Decodes text for which no encoding can be declared, and where a wrong guess is harmless. */
  public static String decode(byte[] bytes) {
    return encodingOf(bytes, Optional.empty()).decode(bytes);
  }

  /** Chooses the encoding of a file's content. */
  public static Encoding encodingOf(byte[] bytes, Optional<Charset> declared) {
    return utf16(bytes)
        .map(charset -> new Encoding(charset, false, false))
        .orElseGet(() -> choose(bytes, declared, () -> western(bytes)));
  }

  /**
   * Chooses one encoding for several file names, such as all those in a zip. One name alone is too
   * short for a good guess.
   *
   * @param fallback the guess for names that are neither UTF-8 nor CP949
   */
  public static Encoding encodingOfNames(
      List<byte[]> names, Optional<Charset> declared, Charset fallback) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (byte[] name : names) {
      joined.writeBytes(name);
      joined.write('\n');
    }
    return choose(joined.toByteArray(), declared, () -> fallback);
  }

  /** Returns the byte order of a file that starts with these bytes, if the file is UTF-16. */
  public static Optional<Charset> utf16(byte[] start) {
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

  /** Returns the name that users know for an encoding. */
  public static String nameOf(Charset charset) {
    return charset.name().replace("x-windows-", "CP");
  }

  /** Looks up an encoding by the name that a user wrote at the given place. */
  public static Charset charset(String name, Place place) {
    try {
      // To the JDK, "cp949" and "cp932" are IBM's code pages, but users mean Microsoft's.
      String microsoft = name.strip().replaceFirst("(?i)^cp", "ms");
      return Charset.forName(Charset.isSupported(microsoft) ? microsoft : name.strip());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          place,
          "unknown encoding '" + name + "'",
          "Use a name such as UTF-8, windows-1252, CP949, Shift_JIS or GBK.");
    }
  }

  private static Encoding choose(
      byte[] bytes, Optional<Charset> declared, Supplier<Charset> fallback) {
    if (decodeStrictly(bytes, UTF_8).isPresent()) {
      return new Encoding(UTF_8, false, false);
    }
    return declared
        .map(charset -> new Encoding(charset, false, decodeStrictly(bytes, charset).isEmpty()))
        .orElseGet(() -> new Encoding(korean(bytes).orElseGet(fallback), true, false));
  }

  /**
   * An accented Latin letter and the letter after it are often valid CP949 too. But then they spell
   * a rare syllable that the older EUC-KR lacks, so most syllables must also be in EUC-KR.
   */
  private static Optional<Charset> korean(byte[] bytes) {
    Charset cp949 = Charset.forName("x-windows-949");
    CharsetEncoder eucKr = Charset.forName("EUC-KR").newEncoder();
    String text = decodeStrictly(bytes, cp949).orElse("");
    long all = text.chars().filter(c -> c > 0x7f).count();
    long common = text.chars().filter(c -> c > 0x7f && eucKr.canEncode((char) c)).count();
    return common * 2 > all ? Optional.of(cp949) : Optional.empty();
  }

  private static Charset western(byte[] bytes) {
    Charset windows = Charset.forName("windows-1252");
    return decodeStrictly(bytes, windows).isPresent() ? windows : ISO_8859_1;
  }

  private static Optional<String> decodeStrictly(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
