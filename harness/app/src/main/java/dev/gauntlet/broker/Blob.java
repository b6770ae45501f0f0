package dev.gauntlet.broker;

/** Names some bytes by their SHA-256. */
record Blob(String hash, long size) {
  private static final long MAX_BYTES = 1L << 40;

  Blob {
    Messages.requireHash(hash);
    Messages.require(size >= 0 && size <= MAX_BYTES, "no file has " + size + " bytes");
  }
}
