package dev.gauntlet.format.validate;

import dev.gauntlet.diagnostic.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** Splits the bytes of an input into lines and tokens, and tracks the position. */
final class InputTokenizer {

  static final int END = -1;

  /** Limits the empty lines that may be missing at the end of an input. */
  private static final int MAX_MISSING_LINES = 1 << 20;

  private final InputStream in;
  private final StringBuilder word = new StringBuilder();
  private byte[] buffer = new byte[256];
  private int at;
  private int limit;
  private boolean endOfStream;
  private int missingLines;
  private int line = 1;
  private int column = 1;
  private int tokenColumn = 1;

  InputTokenizer(InputStream in) {
    this.in = in;
  }

  int line() {
    return line;
  }

  int column() {
    return column;
  }

  /** Moves to the next token of this line. Returns false if there is none. */
  boolean next() throws IOException {
    int from = column;
    tokenColumn = from;
    if (!skipSpaces()) {
      return false;
    }
    if (column - from != (from == 1 ? 0 : 1)) {
      throw reject(from == 1 ? "the line starts with a space" : "expected one space, found more");
    }
    tokenColumn = column;
    return true;
  }

  /** The next byte of this token, or END. */
  int take() throws IOException {
    int c = peek();
    if (c == ' ' || c == '\n' || c == '\r' || c == END) {
      return END;
    }
    at++;
    column++;
    return c;
  }

  /** Reads up to {@code max} bytes of this token. The result is valid until the next call. */
  CharSequence word(int max) throws IOException {
    word.setLength(0);
    while (word.length() < max) {
      int c = take();
      if (c == END) {
        break;
      }
      word.append((char) c);
    }
    return word;
  }

  /** Moves to the next line. Returns false, and stays, if this line has another token. */
  boolean endLine() throws IOException {
    if (skipSpaces()) {
      tokenColumn = column;
      return false;
    }
    if (peek() == '\r') {
      at++;
      if (peek() != '\n' && peek() != END) {
        throw rejectAt(column, "a carriage return is not followed by a line feed");
      }
    }
    if (peek() == '\n') {
      at++;
    } else if (++missingLines > MAX_MISSING_LINES) {
      throw rejectAt(column, "the input ends too early");
    }
    line++;
    column = 1;
    return true;
  }

  boolean atEnd() throws IOException {
    return peek() == END;
  }

  InvalidInputException missing(String what) throws IOException {
    return reject("expected " + what + ", found the end of the " + (atEnd() ? "input" : "line"));
  }

  InvalidInputException unexpected(String expected) throws IOException {
    return reject("expected " + expected + ", found " + quote(word(40)));
  }

  InvalidInputException reject(String message) {
    return rejectAt(tokenColumn, message);
  }

  InvalidInputException rejectAt(int atColumn, String message) {
    return new InvalidInputException(line, atColumn, message);
  }

  /** Quotes bytes for a message. Their encoding is unknown, so those outside ASCII are escaped. */
  static String quote(CharSequence bytes) {
    StringBuilder text = new StringBuilder();
    for (char c : SafeText.clip(bytes.toString(), 30).toCharArray()) {
      text.append(c < 0x80 ? String.valueOf(c) : String.format(Locale.ROOT, "\\x%02x", (int) c));
    }
    return "'" + SafeText.line(text.toString()) + "'";
  }

  private boolean skipSpaces() throws IOException {
    while (peek() == ' ') {
      at++;
      column++;
    }
    int c = peek();
    return c != '\n' && c != '\r' && c != END;
  }

  private int peek() throws IOException {
    return at < limit || fill() ? buffer[at] & 0xff : END;
  }

  private boolean fill() throws IOException {
    if (!endOfStream) {
      if (limit == buffer.length && limit < 1 << 16) {
        buffer = new byte[limit * 16];
      }
      at = 0;
      limit = in.readNBytes(buffer, 0, buffer.length);
      endOfStream = limit < buffer.length;
    }
    return at < limit;
  }
}
