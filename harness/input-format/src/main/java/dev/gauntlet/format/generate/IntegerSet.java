package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Environment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The evaluated ranges of an integer type, as a sorted set whose members are numbered from 0. */
final class IntegerSet {
  private final List<Interval> intervals = new ArrayList<>();

  /** Throws ArithmeticException if every range is empty. */
  IntegerSet(CellType.Numeric type, Environment env) {
    List<Interval> sorted =
        type.ranges().stream()
            .map(range -> Interval.of(range, env))
            .sorted(Comparator.comparingLong(Interval::low))
            .toList();
    for (Interval next : sorted) {
      long low =
          intervals.isEmpty()
              ? next.low()
              : Math.max(next.low(), Math.addExact(bounds().high(), 1));
      if (low <= next.high()) {
        intervals.add(new Interval(low, next.high()));
      }
    }
    if (intervals.isEmpty()) {
      throw new ArithmeticException("no number is within the bounds");
    }
  }

  Interval bounds() {
    return new Interval(intervals.get(0).low(), intervals.get(intervals.size() - 1).high());
  }

  /** The value if it is a member, or else the next member above or below it, if there is one. */
  long nearest(long value, boolean upwards) {
    long below = bounds().low();
    for (Interval interval : intervals) {
      if (value <= interval.high()) {
        return value >= interval.low() || upwards ? interval.clamp(value) : below;
      }
      below = interval.high();
    }
    return below;
  }

  /** The number of a member. */
  long rank(long member) {
    long rank = 0;
    for (Interval interval : intervals) {
      if (member >= interval.low()) {
        rank = Math.addExact(rank, Math.subtractExact(interval.clamp(member), interval.low()));
        rank += member > interval.high() ? 1 : 0;
      }
    }
    return rank;
  }

  /** The inverse of {@link #rank}. */
  long ofRank(long rank) {
    long rest = rank;
    for (Interval interval : intervals) {
      if (rest <= interval.width()) {
        return interval.low() + rest;
      }
      rest -= interval.width() + 1;
    }
    return bounds().high();
  }
}
