package dev.gauntlet.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** A place in a stream, with just enough remembered to show it. Memory stays bounded. */
final class TokenCursor {
  static final int END = -1;
  private static final int CONTEXT = 32;
  private static final int MAX_KEPT = 1 << 16;

  private final InputStream in;
  private final byte[] buffer = new byte[2048];
  private final byte[] recent = new byte[2 * CONTEXT];
  private byte[] token = new byte[32];
  private int next;
  private int filled;
  private long line = 1;
  private long column;
  private long tokenLength;

  TokenCursor(InputStream in) {
    this.in = in;
  }

  static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  int peek() throws IOException {
    if (next == filled) {
      next = 0;
      filled = Math.max(0, in.read(buffer));
    }
    return next < filled ? buffer[next] & 0xff : END;
  }

  boolean inToken() throws IOException {
    int c = peek();
    return c != END && !isSpace(c);
  }

  /** Moves past the byte that was peeked. */
  void advance() {
    byte c = buffer[next++];
    if (c == '\n') {
      line++;
      column = 0;
    } else {
      recent[(int) (column++ % recent.length)] = c;
    }
  }

  void skipSpace() throws IOException {
    while (isSpace(peek())) {
      advance();
    }
  }

  void beginToken() {
    tokenLength = 0;
  }

  void takeByte() {
    if (tokenLength < MAX_KEPT) {
      if (tokenLength == token.length) {
        token = Arrays.copyOf(token, 2 * token.length);
      }
      token[(int) tokenLength] = buffer[next];
    }
    tokenLength++;
    advance();
  }

  void takeRestOfToken() throws IOException {
    while (inToken()) {
      takeByte();
    }
  }

  /** The token taken, or only its start if {@link #tokenIsWhole} is false. */
  String token() {
    return new String(token, 0, (int) Math.min(tokenLength, MAX_KEPT), UTF_8);
  }

  boolean tokenIsWhole() {
    return tokenLength <= MAX_KEPT;
  }

  long line() {
    return line;
  }

  long column() {
    return column + 1;
  }

  /** The line on both sides of here. It reads on, so it is the last thing to ask of a cursor. */
  String context() throws IOException {
    for (int i = 0; i < CONTEXT && peek() != END && peek() != '\n'; i++) {
      advance();
    }
    int length = (int) Math.min(column, recent.length);
    byte[] shown = new byte[length];
    for (int i = 0; i < length; i++) {
      shown[i] = recent[(int) ((column - length + i) % recent.length)];
    }
    boolean more = peek() != END && peek() != '\n';
    return (column > length ? "..." : "") + new String(shown, UTF_8) + (more ? "..." : "");
  }
}
