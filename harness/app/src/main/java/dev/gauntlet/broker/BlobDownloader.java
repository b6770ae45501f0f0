package dev.gauntlet.broker;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Brings files into a worker's cache, asking only for those that it lacks, and checks each. */
final class BlobDownloader {
  private static final String KIND = "received";

  private final List<Blob> wanted;
  private final Function<FileRequest, byte[]> source;

  /** The file and the offset in it that the next request starts at. */
  private int next;

  private long offset;
  private byte[] reply = new byte[0];
  private int used;

  private BlobDownloader(List<Blob> wanted, Function<FileRequest, byte[]> source) {
    this.wanted = wanted;
    this.source = source;
  }

  static Map<Blob, Content.Cached> obtain(
      List<Blob> blobs, Cache cache, Function<FileRequest, byte[]> source) {
    Map<Blob, Content.Cached> found = new HashMap<>();
    for (Blob blob : blobs) {
      cache.find(KIND, blob.hash()).filter(c -> is(blob, c)).ifPresent(c -> found.put(blob, c));
    }
    List<Blob> lacking = blobs.stream().filter(blob -> !found.containsKey(blob)).toList();
    long bytes = lacking.stream().mapToLong(Blob::size).sum();
    if (Files.isDirectory(cache.root()) && bytes > cache.root().toFile().getUsableSpace()) {
      throw new JudgeFailureException(
          "the problem's " + Limits.size(bytes) + " do not fit in " + cache.root(),
          "Free some space on the worker.");
    }
    BlobDownloader stream = new BlobDownloader(lacking, source);
    for (Blob blob : lacking) {
      Content.Cached stored = cache.store(KIND, blob.hash(), out -> stream.copy(blob.size(), out));
      Messages.require(is(blob, stored), "a file of the problem does not match its hash");
      found.put(blob, stored);
    }
    return found;
  }

  private static boolean is(Blob blob, Content content) {
    return blob.size() == content.size() && blob.hash().equals(content.hash());
  }

  private void copy(long bytes, OutputStream out) throws IOException {
    for (long left = bytes; left > 0; ) {
      if (used == reply.length) {
        fetch();
      }
      int some = (int) Math.min(left, reply.length - used);
      out.write(reply, used, some);
      used += some;
      left -= some;
    }
  }

  /** Many small files share one request, and a large one takes many. */
  private void fetch() {
    List<FileRequest.Piece> pieces = new ArrayList<>();
    int room = FileRequest.MAX_BYTES;
    while (next < wanted.size() && room > 0 && pieces.size() < FileRequest.MAX_PIECES) {
      Blob blob = wanted.get(next);
      int length = (int) Math.min(room, blob.size() - offset);
      if (length > 0) {
        pieces.add(new FileRequest.Piece(blob.hash(), offset, length));
      }
      room -= length;
      offset += length;
      if (offset == blob.size()) {
        next++;
        offset = 0;
      }
    }
    reply = source.apply(new FileRequest(pieces));
    used = 0;
    Messages.require(reply.length == FileRequest.bytes(pieces), "a reply has the wrong length");
  }
}
