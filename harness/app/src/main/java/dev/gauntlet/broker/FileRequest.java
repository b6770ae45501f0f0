package dev.gauntlet.broker;

import java.util.List;

/** Asks for pieces of files. The reply is their bytes, one after another. */
record FileRequest(List<Piece> pieces) {
  static final int MAX_BYTES = 512 << 10;
  static final int MAX_PIECES = 1000;

  /** The type of a reply that holds, instead, the reason why there are none. */
  static final String REFUSAL = "Refusal";

  record Piece(String hash, long offset, int length) {
    Piece {
      Messages.requireHash(hash);
      Messages.require(offset >= 0 && length > 0, "a piece must lie inside its file");
    }
  }

  FileRequest {
    pieces = List.copyOf(pieces);
    Messages.require(
        pieces.size() <= MAX_PIECES && bytes(pieces) <= MAX_BYTES, "it asks for too much");
  }

  static long bytes(List<Piece> pieces) {
    return pieces.stream().mapToLong(Piece::length).sum();
  }
}
