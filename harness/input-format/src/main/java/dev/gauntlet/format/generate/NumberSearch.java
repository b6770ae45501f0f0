package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Operator;
import java.util.function.LongConsumer;

/** Searches for a value of one number that makes a false comparison true. */
final class NumberSearch {
  private static final int RANDOM_TRIES = 4;
  private static final int MAX_SMALL_STEP = 4;

  private final Expr.Binary comparison;
  private final Environment env;
  private final LongConsumer setter;
  private final Interval bounds;
  private final long start;
  private final long initialGap;
  private long best;
  private double bestGap;

  /** {@code setter} must change the number that the environment gives to the comparison. */
  NumberSearch(
      Expr.Binary comparison, Environment env, LongConsumer setter, Interval bounds, long at) {
    this.comparison = comparison;
    this.env = env;
    this.setter = setter;
    this.bounds = bounds;
    start = at;
    best = at;
    bestGap = gap();
    initialGap = (long) Math.min(0x1p60, bestGap);
  }

  /** Like {@link #nearest}, but does not favour the first value that makes the comparison true. */
  long randomNear(SeededRandom random) {
    Interval near = bounds.around(start, 2 * initialGap + 2);
    for (int i = 0; i < RANDOM_TRIES; i++) {
      if (solves(near.draw(random))) {
        return best;
      }
    }
    return nearest();
  }

  /** A value near the start that makes the comparison true, or else comes closest to that. */
  long nearest() {
    for (int step = 1; step <= MAX_SMALL_STEP; step++) {
      if (solves(bounds.move(start, -step)) || solves(bounds.move(start, step))) {
        return best;
      }
    }
    for (int slope = MAX_SMALL_STEP; slope >= 1; slope--) {
      long step = initialGap / slope;
      if (solves(bounds.move(start, -step)) || solves(bounds.move(start, step))) {
        return bisect();
      }
    }
    if (solves(bounds.low()) || solves(bounds.high())) {
      return bisect();
    }
    setter.accept(best);
    return best;
  }

  /** Bisects between the start and a value that works. */
  private long bisect() {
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

  private boolean solves(long value) {
    setter.accept(value);
    double gap = gap();
    if (gap < bestGap || gap == 0) {
      best = value;
      bestGap = gap;
    }
    return gap == 0;
  }

  /** How far the comparison is from being true. */
  private double gap() {
    try {
      long left = comparison.left().eval(env);
      long right = comparison.right().eval(env);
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
