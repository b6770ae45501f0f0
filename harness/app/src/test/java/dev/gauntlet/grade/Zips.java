package dev.gauntlet.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Makes downloads from pairs of a name and a content: text, bytes or a {@link Link}. */
public final class Zips {
  private Zips() {}

  public record Link(String target) {}

  public static byte[] zip(Object... pairs) {
    return zipIn(UTF_8, pairs);
  }

  public static byte[] zipIn(Charset names, Object... pairs) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(names.name());
      for (int i = 0; i < pairs.length; i += 2) {
        var entry = new ZipArchiveEntry((String) pairs[i]);
        if (pairs[i + 1] instanceof Link) {
          entry.setUnixMode(0120777);
        }
        zip.putArchiveEntry(entry);
        zip.write(content(pairs[i + 1]));
        zip.closeArchiveEntry();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static Path folder(Path root, Object... pairs) throws IOException {
    Files.createDirectories(root);
    for (int i = 0; i < pairs.length; i += 2) {
      Path file = root.resolve((String) pairs[i]);
      Files.createDirectories(file.getParent());
      if (pairs[i + 1] instanceof Link link) {
        Files.createSymbolicLink(file, Path.of(link.target()));
      } else {
        Files.write(file, content(pairs[i + 1]));
      }
    }
    return root;
  }

  private static byte[] content(Object value) {
    if (value instanceof byte[] bytes) {
      return bytes;
    }
    return (value instanceof Link link ? link.target() : (String) value).getBytes(UTF_8);
  }
}
