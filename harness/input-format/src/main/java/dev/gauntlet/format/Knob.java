package dev.gauntlet.format;

import java.util.function.LongConsumer;

/** One number that a false comparison depends on, and the search for a better setting of it. */
final class Knob {
  private static final int RANDOM_TRIES = 4;
  private static final int NEAREST = 4;

  private final Expr.Binary comparison;
  private final Expr.Values values;
  private final LongConsumer setter;
  private final Interval bounds;
  private final long start;
  private final long miss;
  private long best;
  private double bestGap;

  /** The setter must change what the values give. */
  Knob(Expr.Binary comparison, Expr.Values values, LongConsumer setter, Interval bounds, long at) {
    this.comparison = comparison;
    this.values = values;
    this.setter = setter;
    this.bounds = bounds;
    start = at;
    best = at;
    bestGap = gap();
    miss = (long) Math.min(0x1p60, bestGap);
  }

  /** Like {@link #nearest}, but without a bias to the edge of what is allowed. */
  long somewhereNear(Dice dice) {
    Interval near = bounds.around(start, 2 * miss + 2);
    for (int i = 0; i < RANDOM_TRIES; i++) {
      if (solves(near.draw(dice))) {
        return best;
      }
    }
    return nearest();
  }

  /** A setting close to the start that makes the comparison true, or else comes closest to it. */
  long nearest() {
    for (int step = 1; step <= NEAREST; step++) {
      if (solves(bounds.move(start, -step)) || solves(bounds.move(start, step))) {
        return best;
      }
    }
    for (int slope = NEAREST; slope >= 1; slope--) {
      long step = miss / slope;
      if (solves(bounds.move(start, -step)) || solves(bounds.move(start, step))) {
        return approach();
      }
    }
    if (solves(bounds.low()) || solves(bounds.high())) {
      return approach();
    }
    setter.accept(best);
    return best;
  }

  /** Bisects between the start and a setting that works. */
  private long approach() {
    long bad = start;
    while (comparison.operator() != Operator.EQUAL) {
      long middle = (bad & best) + ((bad ^ best) >> 1);
      if (middle == bad || middle == best) {
        break;
      }
      if (!solves(middle)) {
        bad = middle;
      }
    }
    setter.accept(best);
    return best;
  }

  private boolean solves(long setting) {
    setter.accept(setting);
    double gap = gap();
    if (gap < bestGap || gap == 0) {
      best = setting;
      bestGap = gap;
    }
    return gap == 0;
  }

  /** How far the comparison is from being true. */
  private double gap() {
    try {
      long left = comparison.left().eval(values);
      long right = comparison.right().eval(values);
      Operator operator = comparison.operator();
      if (operator.apply(left, right) != 0) {
        return 0;
      }
      boolean strict = operator == Operator.LESS || operator == Operator.GREATER;
      return Math.max(1, Math.abs((double) left - (double) right) + (strict ? 1 : 0));
    } catch (ArithmeticException e) {
      return Double.POSITIVE_INFINITY;
    }
  }
}
