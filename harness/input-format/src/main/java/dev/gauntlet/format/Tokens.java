package dev.gauntlet.format;

import dev.gauntlet.diagnostic.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** The bytes of an input as lines of tokens, with the position of each. */
final class Tokens {
  /** Unwinds a walk at the first violation; it is frequent, so it carries no stack trace. */
  static final class Rejected extends RuntimeException {
    final Violation violation;

    Rejected(Violation violation) {
      super(violation.message(), null, false, false);
      this.violation = violation;
    }
  }

  static final int END = -1;

  /** Empty lines may be left off the end of an input, but not without end. */
  private static final int MAX_MISSING_LINES = 1 << 20;

  private final InputStream in;
  private final StringBuilder word = new StringBuilder();
  private byte[] buffer = new byte[256];
  private int at;
  private int limit;
  private boolean drained;
  private int missingLines;
  private int line = 1;
  private int column = 1;
  private int tokenColumn = 1;

  Tokens(InputStream in) {
    this.in = in;
  }

  int line() {
    return line;
  }

  int column() {
    return column;
  }

  /** Moves to the next token of this line, and says whether there is one. */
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

  /** At most so many bytes of this token, valid until the next call. */
  CharSequence word(int most) throws IOException {
    word.setLength(0);
    while (word.length() < most) {
      int c = take();
      if (c == END) {
        break;
      }
      word.append((char) c);
    }
    return word;
  }

  /** Moves to the next line, unless there is another token on this one. */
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

  Rejected missing(String what) throws IOException {
    return reject("expected " + what + ", found the end of the " + (atEnd() ? "input" : "line"));
  }

  Rejected surplus(String expected) throws IOException {
    return reject("expected " + expected + ", found " + quote(word(40)));
  }

  Rejected reject(String message) {
    return rejectAt(tokenColumn, message);
  }

  Rejected rejectAt(int atColumn, String message) {
    return new Rejected(new Violation(line, atColumn, message));
  }

  /** The bytes have no known encoding, so those outside ASCII are shown by number. */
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
    if (!drained) {
      if (limit == buffer.length && limit < 1 << 16) {
        buffer = new byte[limit * 16];
      }
      at = 0;
      limit = in.readNBytes(buffer, 0, buffer.length);
      drained = limit < buffer.length;
    }
    return at < limit;
  }
}
