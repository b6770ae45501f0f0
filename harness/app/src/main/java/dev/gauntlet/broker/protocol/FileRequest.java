package dev.gauntlet.broker.protocol;

import java.util.List;

/** A worker's request for pieces of files. The reply is their bytes, one piece after another. */
public record FileRequest(List<Piece> pieces) {
  public static final int MAX_BYTES = 512 << 10;
  public static final int MAX_PIECES = 1000;

  /** The type of a reply that holds an error message instead of the pieces. */
  public static final String REFUSAL = "Refusal";

  public record Piece(String hash, long offset, int length) {
    public Piece {
      Messages.requireHash(hash);
      Messages.require(offset >= 0 && length > 0, "a piece must lie inside its file");
    }
  }

  public FileRequest {
    pieces = List.copyOf(pieces);
    long bytes = pieces.stream().mapToLong(Piece::length).sum();
    Messages.require(pieces.size() <= MAX_PIECES && bytes <= MAX_BYTES, "it asks for too much");
  }
}
