package dev.gauntlet.cache;

import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Immutable bytes in memory or in the cache, such as an input, an answer or a compiled program. */
public sealed interface Content {
  static Content empty() {
    return of(new byte[0]);
  }

  InputStream open() throws IOException;

  long size();

  /** The SHA-256 of the bytes. */
  String hash();

  /** Reads all the bytes. Check {@link #size} first, since an input may be larger than the heap. */
  default byte[] bytes() {
    return head(Integer.MAX_VALUE);
  }

  default byte[] head(int maxBytes) {
    try (InputStream in = open()) {
      return in.readNBytes((int) Math.min(maxBytes, size()));
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read the cache", e, "Run the command again.");
    }
  }

  static Content of(byte[] bytes) {
    return new InMemory(bytes);
  }

  record InMemory(byte[] bytes) implements Content {
    @Override
    public InputStream open() {
      return new ByteArrayInputStream(bytes);
    }

    @Override
    public long size() {
      return bytes.length;
    }

    @Override
    public String hash() {
      return Hash.of(bytes);
    }
  }

  record Cached(Path path, long size, String hash) implements Content {
    @Override
    public InputStream open() throws IOException {
      return new FileInputStream(path.toFile());
    }
  }
}
