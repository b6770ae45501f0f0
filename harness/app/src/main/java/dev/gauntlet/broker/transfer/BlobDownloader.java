package dev.gauntlet.broker.transfer;

import dev.gauntlet.broker.protocol.Blob;
import dev.gauntlet.broker.protocol.FileRequest;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Downloads the files that a worker's cache lacks, and checks each against its hash. */
final class BlobDownloader {
  private static final String CACHE_KIND = "received";

  private final Function<FileRequest, byte[]> server;
  private final Deque<FileRequest.Piece> unrequested = new ArrayDeque<>();
  private ByteArrayInputStream reply = new ByteArrayInputStream(new byte[0]);

  private BlobDownloader(List<Blob> blobs, Function<FileRequest, byte[]> server) {
    this.server = server;
    for (Blob blob : blobs) {
      for (long offset = 0; offset < blob.size(); offset += FileRequest.MAX_BYTES) {
        int length = (int) Math.min(FileRequest.MAX_BYTES, blob.size() - offset);
        unrequested.add(new FileRequest.Piece(blob.hash(), offset, length));
      }
    }
  }

  static Map<Blob, Content.Cached> download(
      List<Blob> blobs, Cache cache, Function<FileRequest, byte[]> server) {
    Map<Blob, Content.Cached> found = new HashMap<>();
    for (Blob blob : blobs) {
      cache.find(CACHE_KIND, blob.hash()).filter(blob::matches).ifPresent(c -> found.put(blob, c));
    }
    List<Blob> missing = blobs.stream().filter(blob -> !found.containsKey(blob)).toList();
    long bytes = missing.stream().mapToLong(Blob::size).sum();
    if (Files.isDirectory(cache.root()) && bytes > cache.root().toFile().getUsableSpace()) {
      throw new JudgeFailureException(
          "the problem's " + Limits.size(bytes) + " do not fit in " + cache.root(),
          "Free some space on the worker.");
    }
    BlobDownloader downloader = new BlobDownloader(missing, server);
    for (Blob blob : missing) {
      Content.Cached stored =
          cache.store(CACHE_KIND, blob.hash(), out -> downloader.copy(blob, out));
      Messages.require(blob.matches(stored), "a file of the problem does not match its hash");
      found.put(blob, stored);
    }
    return found;
  }

  private void copy(Blob blob, OutputStream out) throws IOException {
    for (long left = blob.size(); left > 0; left -= FileRequest.MAX_BYTES) {
      if (reply.available() == 0) {
        requestMore();
      }
      out.write(reply.readNBytes((int) Math.min(left, FileRequest.MAX_BYTES)));
    }
  }

  /** Many small files share one request, and a large file takes many. */
  private void requestMore() {
    List<FileRequest.Piece> pieces = new ArrayList<>();
    int bytes = 0;
    while (!unrequested.isEmpty()
        && pieces.size() < FileRequest.MAX_PIECES
        && bytes + unrequested.element().length() <= FileRequest.MAX_BYTES) {
      bytes += unrequested.element().length();
      pieces.add(unrequested.remove());
    }
    reply = new ByteArrayInputStream(server.apply(new FileRequest(pieces)));
    Messages.require(reply.available() == bytes, "a reply has the wrong length");
  }
}
