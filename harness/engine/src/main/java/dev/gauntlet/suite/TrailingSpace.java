package dev.gauntlet.suite;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Removes the white space at the end of each line and of the whole text, as a text streams. */
final class TrailingSpace {
  private TrailingSpace() {}

  /** The copy has no final line break. */
  static void copyWithout(InputStream text, OutputStream copy) throws IOException {
    InputStream in = new BufferedInputStream(text);
    OutputStream out = new BufferedOutputStream(copy);
    ByteArrayOutputStream pendingSpace = new ByteArrayOutputStream();
    long pendingLineBreaks = 0;
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next == '\n') {
        pendingSpace.reset();
        pendingLineBreaks++;
      } else if (next == ' ' || next == '\t' || next == '\r') {
        pendingSpace.write(next);
      } else {
        for (; pendingLineBreaks > 0; pendingLineBreaks--) {
          out.write('\n');
        }
        pendingSpace.writeTo(out);
        pendingSpace.reset();
        out.write(next);
      }
    }
    out.flush();
  }
}
