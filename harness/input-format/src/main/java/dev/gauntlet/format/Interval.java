package dev.gauntlet.format;

/** Two inclusive bounds, worked out. */
record Interval(long low, long high) {
  static Interval of(Range range, Expr.Values values) {
    return new Interval(range.low().eval(values), range.high().eval(values));
  }

  /** The numbers that a field's cells may hold, or the ranks of its characters or words. */
  static Interval ofCells(Field field, Expr.Values values) {
    if (field.cell() instanceof Cell.Numeric number) {
      return of(number.range(), values);
    }
    return new Interval(0, field.cell().choices() - 1);
  }

  long clamp(long value) {
    return Math.max(low, Math.min(high, value));
  }

  /** The distance between the bounds, or the largest long if it is more. */
  long width() {
    return high - low < 0 ? Long.MAX_VALUE : high - low;
  }

  /** Adds to a value, stopping at the bounds. */
  long move(long value, long step) {
    long sum = value + step;
    boolean overflows = ((value ^ sum) & (step ^ sum)) < 0;
    return overflows ? (step < 0 ? low : high) : clamp(sum);
  }

  Interval around(long value, long radius) {
    return new Interval(move(value, -radius), move(value, radius));
  }

  long draw(Dice dice) {
    return dice.between(low, high);
  }
}
