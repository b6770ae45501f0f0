package dev.gauntlet.gate;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.status.JudgeFailureException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;

/** Files' contents as they were committed: no attribute or filter has touched them. */
final class Blobs implements AutoCloseable {
  private final Process git;
  private final CompletableFuture<String> complaint;

  Blobs(Git repository) {
    git = repository.start("cat-file", "--batch");
    complaint = Git.complaintOf(git);
  }

  /** Returns the size. After a file that is too large, nothing more can be read. */
  long copy(Entry file, long mostBytes, OutputStream out) throws IOException {
    git.getOutputStream().write((file.object() + "\n").getBytes(US_ASCII));
    git.getOutputStream().flush();
    InputStream in = git.getInputStream();
    String[] header = line(in).split(" ");
    if (header.length != 3 || !header[1].equals("blob")) {
      git.getOutputStream().close();
      throw new JudgeFailureException(
          "git cannot read " + file.path() + ": " + complaint.join(),
          "Clone the repository again.");
    }
    long size = Long.parseLong(header[2]);
    if (size > mostBytes) {
      throw new BadInputException(
          new Place(file.path(), 0, 0),
          "this file is too large: there is room for " + Limits.size(mostBytes),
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
    line(in);
    return size;
  }

  private static String line(InputStream in) throws IOException {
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
