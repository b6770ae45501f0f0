package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.validate.LongSet;
import java.util.Arrays;

/**
 * Draws and fixes the cells of a field that has no single range: its type is a set of ranges, or
 * its bounds depend on the index of the element.
 */
final class IntegerSetSolver {
  private final Field field;
  private final CellType.Numeric type;
  private final Environment env;

  IntegerSetSolver(Field field, Environment env) {
    this.field = field;
    this.env = env;
    type = (CellType.Numeric) field.type();
  }

  static boolean appliesTo(Field field) {
    return field.type() instanceof CellType.Numeric number
        && (number.ranges().size() > 1 || field.index() != null);
  }

  FieldValue fill(ValueSource source, int rows, int columns, long budget) {
    if (field.index() == null) {
      return fill(source, rows, columns, allowedAt(0), budget);
    }
    long[] cells = new long[columns];
    Arrays.setAll(cells, i -> fill(source, 1, 1, allowedAt(i), budget).scalar());
    return FieldValue.row(cells);
  }

  /** Draws ranks, shifted so that a source that favours 0 favours the member nearest to 0. */
  private FieldValue fill(ValueSource source, int rows, int columns, IntegerSet set, long budget) {
    long origin = set.rank(set.nearest(0, true));
    Interval ranks = new Interval(-origin, set.rank(set.bounds().high()) - origin);
    FieldValue drawn = source.fill(field, rows, new Interval(columns, columns), ranks, budget);
    return drawn.with(
        Arrays.stream(drawn.cells()).map(rank -> set.ofRank(rank + origin)).toArray());
  }

  /**
   * Moves each cell to an allowed value, and makes the cells distinct and sorted if they must be.
   */
  FieldValue conform(FieldValue value, boolean upwards) {
    long[] cells = value.cells().clone();
    if (field.sorted()) {
      Arrays.sort(cells);
    }
    LongSet used = new LongSet(Long.MIN_VALUE, Long.MAX_VALUE);
    long unused = Long.MIN_VALUE;
    IntegerSet set = null;
    for (int i = 0; i < cells.length; i++) {
      set = set == null || field.index() != null ? allowedAt(i) : set;
      cells[i] = set.nearest(cells[i], upwards);
      while (field.distinct() && !used.add(cells[i])) {
        if (unused > set.bounds().high()) {
          throw new ArithmeticException("no unused value is left");
        }
        cells[i] = set.nearest(unused, true);
        unused = Math.addExact(cells[i], 1);
      }
    }
    if (field.sorted()) {
      Arrays.sort(cells);
    }
    return value.with(cells);
  }

  private IntegerSet allowedAt(int position) {
    if (field.index() != null) {
      field.index().assign(env, position);
    }
    return new IntegerSet(type, env);
  }
}
