package dev.gauntlet.broker.protocol;

import dev.gauntlet.cache.Content;

/** A reference to a file's content: its SHA-256 and its size. */
public record Blob(String hash, long size) {
  private static final long MAX_BYTES = 1L << 40;

  public Blob {
    Messages.requireHash(hash);
    Messages.require(size >= 0 && size <= MAX_BYTES, "no file has " + size + " bytes");
  }

  public boolean matches(Content content) {
    return size == content.size() && hash.equals(content.hash());
  }
}
