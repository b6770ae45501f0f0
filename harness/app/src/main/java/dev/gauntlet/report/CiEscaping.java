package dev.gauntlet.report;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * Keeps what is printed from being taken for a command by a CI runner. GitHub's obeys "::" at the
 * start of a line and "##[" anywhere, and Azure's "##vso[". No variable reliably says that a runner
 * is reading (none reaches a container), so this is always done.
 */
public final class CiEscaping {
  /** The runner's comparisons pass over white space and may pass over combining marks. */
  private static final Pattern COLONS = Pattern.compile("(?m)^([\\h\\p{M}]*+):(?=\\p{M}*+:)");

  private static final Pattern HASHES = Pattern.compile("(?i)(#\\p{M}*+#[\\p{M}vso]*+)\\[");

  private CiEscaping() {}

  public static String text(String text) {
    String noColons = text.indexOf(':') < 0 ? text : COLONS.matcher(text).replaceAll("$1\\\\x3a");
    return text.indexOf('#') < 0 ? noColons : HASHES.matcher(noColons).replaceAll("$1\\\\x5b");
  }

  /** In JSON a '#' can only be in a string, where an escape means the same. */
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
