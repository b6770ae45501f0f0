package dev.gauntlet.gate.git;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;

/** Reads files exactly as they were committed, with no attribute or filter applied. */
final class BlobReader implements AutoCloseable {
  private final Process git;
  private final CompletableFuture<String> error;

  BlobReader(Git repository) {
    git = repository.start("cat-file", "--batch");
    error = Git.readErrors(git);
  }

  /** Copies a file and returns its size. If it throws, this reader cannot be used again. */
  long copy(GitFile file, long maxBytes, OutputStream out) throws IOException {
    git.getOutputStream().write((file.objectId() + "\n").getBytes(US_ASCII));
    git.getOutputStream().flush();
    InputStream in = git.getInputStream();
    String[] header = readLine(in).split(" ");
    if (header.length != 3 || !header[1].equals("blob")) {
      git.getOutputStream().close();
      throw new JudgeFailureException(
          "git cannot read " + file.path() + ": " + error.join(), "Clone the repository again.");
    }
    long size = Long.parseLong(header[2]);
    if (size > maxBytes) {
      throw new BadInputException(
          file.place(),
          "this file is too large: there is room for " + Limits.size(maxBytes),
          "Make it smaller, or generate it.");
    }
    byte[] buffer = new byte[(int) Math.min(size, 1 << 16)];
    for (long left = size; left > 0; ) {
      int count = in.read(buffer, 0, (int) Math.min(left, buffer.length));
      if (count < 0) {
        throw new EOFException("git stopped in " + file.path());
      }
      out.write(buffer, 0, count);
      left -= count;
    }
    readLine(in);
    return size;
  }

  byte[] read(GitFile file, int maxBytes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    copy(file, maxBytes, bytes);
    return bytes.toByteArray();
  }

  private static String readLine(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c = in.read(); c >= 0 && c != '\n'; c = in.read()) {
      line.append((char) c);
    }
    return line.toString();
  }

  @Override
  public void close() {
    git.destroy();
  }
}
