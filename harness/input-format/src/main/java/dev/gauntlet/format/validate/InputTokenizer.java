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

  /** Limits the spaces and line ends that are searched for the end of a line or of the input. */
  private static final int MAX_LOOKAHEAD = 1 << 16;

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
    if (c == ' ' || isLineEnd(c)) {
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

  /** Takes the text if it is all that this line holds. The end of the line is still to be read. */
  boolean takeLine(String text) throws IOException {
    int ahead = 0;
    for (; ahead < text.length(); ahead++) {
      if (peek(ahead) != text.charAt(ahead)) {
        return false;
      }
    }
    while (ahead < MAX_LOOKAHEAD && peek(ahead) == ' ') {
      ahead++;
    }
    if (!isLineEnd(peek(ahead))) {
      return false;
    }
    at += text.length();
    column += text.length();
    return true;
  }

  /** Whether the rest of the input is only spaces and line ends. */
  boolean onlyBlankLinesRemain() throws IOException {
    int ahead = 0;
    while (ahead < MAX_LOOKAHEAD && " \r\n".indexOf(peek(ahead)) >= 0) {
      ahead++;
    }
    return peek(ahead) == END;
  }

  /** The error for a line that is not the expected one. */
  InvalidInputException wrongLine(String expected) throws IOException {
    StringBuilder found = new StringBuilder();
    while (found.length() < 40 && !isLineEnd(peek(found.length()))) {
      found.append((char) peek(found.length()));
    }
    String what = found.toString().isBlank() ? "a blank line" : quote(found);
    return rejectAt(
        column,
        "expected "
            + expected
            + ", found "
            + (onlyBlankLinesRemain() ? "the end of the input" : what));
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

  /** An error that is found after the end of a line has been read. */
  InvalidInputException rejectLastLine(String message) {
    return new InvalidInputException(Math.max(1, line - 1), 1, message);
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
    return !isLineEnd(peek());
  }

  private static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r' || c == END;
  }

  private int peek() throws IOException {
    return peek(0);
  }

  private int peek(int ahead) throws IOException {
    while (at + ahead >= limit && !endOfStream) {
      fill();
    }
    return at + ahead < limit ? buffer[at + ahead] & 0xff : END;
  }

  /** Reads more, and keeps the unread bytes. The buffer starts small, as most inputs are. */
  private void fill() throws IOException {
    int unread = limit - at;
    boolean grows = limit == buffer.length && (limit < 1 << 16 || unread == limit);
    byte[] next = grows ? new byte[limit * 16] : buffer;
    System.arraycopy(buffer, at, next, 0, unread);
    buffer = next;
    at = 0;
    limit = unread + in.readNBytes(buffer, unread, buffer.length - unread);
    endOfStream = limit < buffer.length;
  }
}
