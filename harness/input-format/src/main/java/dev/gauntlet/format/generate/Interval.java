package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Range;

/** Two inclusive bounds that have been evaluated. */
public record Interval(long low, long high) {
  static Interval of(Range range, Environment env) {
    return new Interval(range.low().eval(env), range.high().eval(env));
  }

  /** The numbers that a field's cells may hold, or the ranks of its characters or words. */
  static Interval ofCells(Field field, Environment env) {
    if (field.type() instanceof CellType.Numeric number) {
      return number.ranges().size() == 1
          ? of(number.ranges().get(0), env)
          : new IntegerSet(number, env).bounds();
    }
    return new Interval(0, field.type().choices() - 1);
  }

  long clamp(long value) {
    return Math.max(low, Math.min(high, value));
  }

  /** The distance between the bounds, or the largest long if it is more. */
  long width() {
    return high - low < 0 ? Long.MAX_VALUE : high - low;
  }

  /** Adds a step to a value, and stops at the bounds. */
  long move(long value, long step) {
    long sum = value + step;
    boolean overflows = ((value ^ sum) & (step ^ sum)) < 0;
    return overflows ? (step < 0 ? low : high) : clamp(sum);
  }

  Interval around(long value, long radius) {
    return new Interval(move(value, -radius), move(value, radius));
  }

  long draw(SeededRandom random) {
    return random.between(low, high);
  }
}
