package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;

/** Test data as every solution expects it: UTF-8 with no mark, LF line ends, and a final one. */
public final class PlainText extends FilterOutputStream {
  private static final byte[] UTF8_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  private int last = '\n';

  private PlainText(OutputStream out) {
    super(out);
  }

  /**
   * Copies a stored test, and converts it if it is not Unicode.
   *
   * @param encoding the problem's encoding; UTF-8 means that bytes are not converted or checked
   */
  public static void copyStored(
      Content file, Place place, Optional<Charset> encoding, OutputStream to) throws IOException {
    boolean isUnicode =
        encoding.equals(Optional.of(UTF_8))
            || TextDecoder.utf16(file.head(2)).isPresent()
            || isValid(file, UTF_8);
    if (!isUnicode && (encoding.isEmpty() || !isValid(file, encoding.get()))) {
      throw new BadInputException(
          place,
          "this is not valid UTF-8"
              + encoding.map(other -> " or " + TextDecoder.nameOf(other)).orElse(""),
          "Name its encoding with 'encoding:' in tests.yaml, or save it as UTF-8.");
    }
    try (InputStream in = file.open()) {
      copy(in, isUnicode ? Optional.empty() : encoding, to);
    }
  }

  private static boolean isValid(Content file, Charset charset) throws IOException {
    try (Reader reader = new InputStreamReader(file.open(), charset.newDecoder())) {
      reader.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  static void copy(InputStream from, OutputStream to) throws IOException {
    copy(from, Optional.empty(), to);
  }

  private static void copy(InputStream from, Optional<Charset> legacy, OutputStream to)
      throws IOException {
    InputStream in = new BufferedInputStream(from, 1024);
    in.mark(UTF8_MARK.length);
    byte[] start = in.readNBytes(UTF8_MARK.length);
    if (!Arrays.equals(start, UTF8_MARK)) {
      in.reset();
    }
    PlainText plain = new PlainText(to);
    Optional<Charset> charset = TextDecoder.utf16(start).or(() -> legacy);
    if (charset.isPresent()) {
      if (legacy.isEmpty() && start[0] < 0) {
        in.skipNBytes(2);
      }
      Reader reader = new InputStreamReader(in, charset.get());
      Writer writer = new OutputStreamWriter(plain, UTF_8);
      reader.transferTo(writer);
      writer.flush();
    } else {
      in.transferTo(plain);
    }
    if (plain.last != '\n' && plain.last != '\r') {
      to.write('\n');
    }
  }

  /** Returns the same array if it is plain text already. */
  public static byte[] of(byte[] bytes) {
    if (isPlainAscii(bytes)) {
      return bytes;
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length + 1);
    try {
      copy(new ByteArrayInputStream(bytes), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  private static boolean isPlainAscii(byte[] bytes) {
    for (byte b : bytes) {
      if (b <= 0 || b == '\r') {
        return false;
      }
    }
    return bytes.length == 0 || bytes[bytes.length - 1] == '\n';
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  /** A carriage return becomes a line feed, and a line feed right after one is dropped. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    int from = offset;
    int before = last;
    for (int i = offset; i < offset + length; i++) {
      int c = bytes[i];
      if (c == '\r' || (c == '\n' && before == '\r')) {
        out.write(bytes, from, i - from);
        from = i + 1;
        if (c == '\r') {
          out.write('\n');
        }
      }
      before = c;
    }
    out.write(bytes, from, offset + length - from);
    last = before;
  }
}
