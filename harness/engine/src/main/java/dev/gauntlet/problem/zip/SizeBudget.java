package dev.gauntlet.problem.zip;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;

/** Counts what an archive unpacks to, and refuses it as soon as it is over the limits. */
public final class SizeBudget {
  private final String archive;
  private final int maxFiles;
  private final long maxBytes;
  private int files;
  private long bytes;

  public SizeBudget(String archive, int maxFiles, long maxBytes) {
    this.archive = archive;
    this.maxFiles = maxFiles;
    this.maxBytes = maxBytes;
  }

  public void addFile() {
    if (++files > maxFiles) {
      throw tooLarge(maxFiles + " files");
    }
  }

  public void addBytes(long count) {
    // A zip can state a size of 2^63 or more, which reads as a negative number.
    if (count < 0 || count > maxBytes - bytes) {
      throw tooLarge(Limits.size(maxBytes));
    }
    bytes += count;
  }

  private BadInputException tooLarge(String limit) {
    return new BadInputException(
        Place.NOWHERE,
        archive + " is over the limit of " + limit,
        "If you trust it, unpack it yourself and use the folder.");
  }
}
