package dev.gauntlet.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * Hands out the cases of a stress run in order. Small cases go in chunks, because a program that
 * runs many times in a row finds its code in the processor's caches. A large case goes alone, and
 * only while large cases have not had their share of the time. It is not thread-safe.
 */
final class CaseSchedule {
  static final int MAX_CHUNK_CASES = 32;

  /** A chunk is this short, so that a failure in it is not found noticeably later. */
  static final Duration CHUNK_TIME = Duration.ofMillis(50);

  /** Small cases get four times as much time as large ones. */
  private static final int SMALL_PER_LARGE = 4;

  /** With a fixed number of cases the clock must not choose them, so size stands in for time. */
  private static final int BYTES_PER_SMALL_CASE = 250;

  private final LongPredicate isLarge;
  private final long maxCases;
  private long nextNumber;
  private long handedOut;
  private long smallCost;
  private long largeCost;
  private boolean largeIsRunning;
  private Duration lastLargeTime = Duration.ZERO;
  private int chunkSize = 1;

  /** A case that was handed out. Its ordinal does not count the large cases that were left out. */
  record Case(long number, long ordinal, boolean large) {}

  CaseSchedule(StressPlan plan, LongPredicate isLarge) {
    this.isLarge = isLarge;
    this.maxCases = plan.cases();
    this.nextNumber = plan.firstCase();
  }

  /** Whether the clock shares the time. If not, a large case's size is due before the next take. */
  boolean isTimed() {
    return maxCases == StressPlan.ANY_NUMBER;
  }

  long handedOut() {
    return handedOut;
  }

  /**
   * Returns the next small cases, or one large case, or none if all have been handed out.
   *
   * @param maxSize a further limit on the size of the chunk
   * @param timeLeft no large case starts if the last one took longer than this
   */
  List<Case> take(int maxSize, Duration timeLeft) {
    boolean tooLate = isTimed() && lastLargeTime.compareTo(timeLeft) > 0;
    List<Case> chunk = new ArrayList<>();
    while (chunk.size() < Math.min(chunkSize, maxSize) && handedOut < maxCases) {
      if (!isLarge.test(nextNumber)) {
        smallCost += isTimed() ? 0 : 1;
        chunk.add(new Case(nextNumber++, ++handedOut, false));
      } else if (tooLate || largeIsRunning || largeCost * SMALL_PER_LARGE > smallCost) {
        nextNumber++;
      } else if (chunk.isEmpty()) {
        largeIsRunning = isTimed();
        return List.of(new Case(nextNumber++, ++handedOut, true));
      } else {
        break;
      }
    }
    return chunk;
  }

  void recordLargeInput(long bytes) {
    largeCost += 1 + bytes / BYTES_PER_SMALL_CASE;
  }

  void recordTime(List<Case> chunk, Duration time) {
    long nanos = Math.max(1, time.toNanos());
    if (chunk.get(0).large()) {
      largeCost += isTimed() ? nanos : 0;
      largeIsRunning = false;
      lastLargeTime = time;
    } else {
      smallCost += isTimed() ? nanos : 0;
      long fitting = chunk.size() * CHUNK_TIME.toNanos() / nanos;
      chunkSize = (int) Math.max(1, Math.min(fitting, Math.min(2 * chunkSize, MAX_CHUNK_CASES)));
    }
  }
}
