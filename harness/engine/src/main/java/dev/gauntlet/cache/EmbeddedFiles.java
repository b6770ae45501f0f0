package dev.gauntlet.cache;

import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarEntry;

/**
 * Files that are packed in Gauntlet's jar, and must be copied into the cache before they can run.
 */
public final class EmbeddedFiles {
  static final String KIND = "embedded";

  private EmbeddedFiles() {}

  public static Content.Cached unpack(Cache cache, String name) {
    URL url = EmbeddedFiles.class.getResource("/embedded/" + name);
    if (url == null) {
      throw new JudgeFailureException(
          "this build of Gauntlet has no " + name, "Build it on this machine with 'mvn package'.");
    }
    try {
      return cache.getOrCreate(KIND, Hash.ofParts(name, version(url)), out -> out.write(read(url)));
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot read Gauntlet's own jar", e, "Build or install it again.");
    }
  }

  /**
   * In a jar, the checksum and sizes identify the version, so the file need not be decompressed.
   */
  private static String version(URL url) throws IOException {
    if (url.openConnection() instanceof JarURLConnection jar) {
      JarEntry entry = jar.getJarEntry();
      return entry.getCrc() + " " + entry.getSize() + " " + entry.getCompressedSize();
    }
    return Hash.of(read(url));
  }

  private static byte[] read(URL url) throws IOException {
    try (InputStream in = url.openStream()) {
      return in.readAllBytes();
    }
  }
}
