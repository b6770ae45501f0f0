package dev.gauntlet.problem.library;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;

/** Counts what a library unpacks to, and refuses it as soon as it is over the limits. */
final class SizeBudget {
  private static final int MAX_FILES = 1_000_000;
  private static final long MAX_BYTES = 16L << 30;

  private final LibrarySource source;
  private int files;
  private long bytes;

  SizeBudget(LibrarySource source) {
    this.source = source;
  }

  void addFile() {
    if (++files > MAX_FILES) {
      throw tooLarge(MAX_FILES + " files");
    }
  }

  void addBytes(long count) {
    if (count > MAX_BYTES - bytes) {
      throw tooLarge(Limits.size(MAX_BYTES));
    }
    bytes += count;
  }

  private BadInputException tooLarge(String limit) {
    return new BadInputException(
        Place.NOWHERE,
        source.shown() + " is over the limit of " + limit,
        "If you trust it, unpack it yourself and add the folder.");
  }
}
