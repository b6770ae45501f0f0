package dev.gauntlet.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, in hexadecimal. */
public final class Hash {
  private Hash() {}

  public static String of(byte[] bytes) {
    return HexFormat.of().formatHex(digest().digest(bytes));
  }

  public static String of(InputStream in) throws IOException {
    MessageDigest digest = digest();
    new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
    return HexFormat.of().formatHex(digest.digest());
  }

  /** Hashes each part's {@code toString()} with its length, so (ab, c) differs from (a, bc). */
  public static String ofParts(Object... parts) {
    StringBuilder joined = new StringBuilder();
    for (Object part : parts) {
      String text = part.toString();
      joined.append(text.length()).append(':').append(text);
    }
    return of(joined.toString().getBytes(UTF_8));
  }

  /** A seed for a generator, which fits a Java {@code int} and is never negative. */
  public static int seed(Object... parts) {
    return HexFormat.fromHexDigits(ofParts(parts), 0, 8) >>> 1;
  }

  static MessageDigest digest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
