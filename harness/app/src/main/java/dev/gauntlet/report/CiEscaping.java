package dev.gauntlet.report;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * Escapes output that a CI runner would read as a command. GitHub's runner obeys "::" at the start
 * of a line and "##[" anywhere, and Azure's obeys "##vso[". Output is always escaped, because
 * inside a container no variable shows that a runner is reading it.
 */
public final class CiEscaping {
  /**
   * The runner ignores white space, and may ignore combining marks, when it looks for a command.
   */
  private static final Pattern COLONS = Pattern.compile("(?m)^([\\h\\p{M}]*+):(?=\\p{M}*+:)");

  private static final Pattern HASHES = Pattern.compile("(?i)(#\\p{M}*+#[\\p{M}vso]*+)\\[");

  private CiEscaping() {}

  public static String text(String text) {
    String noColons = text.indexOf(':') < 0 ? text : COLONS.matcher(text).replaceAll("$1\\\\x3a");
    return text.indexOf('#') < 0 ? noColons : HASHES.matcher(noColons).replaceAll("$1\\\\x5b");
  }

  /** Escapes a JSON stream. A '#' can only occur in a string, so the document keeps its meaning. */
  static OutputStream json(OutputStream target) {
    return new FilterOutputStream(target) {
      private static final byte[] BRACKET = ("\\" + "u005b").getBytes(StandardCharsets.US_ASCII);
      private int hashes;

      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        int start = offset;
        for (int i = offset; i < offset + length; i++) {
          if (bytes[i] == '[' && hashes >= 2) {
            out.write(bytes, start, i - start);
            out.write(BRACKET);
            start = i + 1;
          }
          if (bytes[i] == '#') {
            hashes = Math.min(hashes + 1, 2);
          } else if (bytes[i] >= 0 && "vsoVSO".indexOf(bytes[i]) < 0) {
            hashes = 0;
          }
        }
        out.write(bytes, start, offset + length - start);
      }
    };
  }
}
