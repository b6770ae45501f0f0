package dev.gauntlet.cache;

import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Bytes that do not change: an input, an answer, a compiled program. */
public sealed interface Content {
  static Content empty() {
    return of(new byte[0]);
  }

  InputStream open() throws IOException;

  long size();

  /** The SHA-256 of the bytes. */
  String hash();

  /** All of it. Look at {@link #size} first: an input may be larger than the heap. */
  default byte[] bytes() {
    return head(Integer.MAX_VALUE);
  }

  default byte[] head(int most) {
    try (InputStream in = open()) {
      return in.readNBytes((int) Math.min(most, size()));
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
