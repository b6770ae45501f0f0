package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.validate.LongSet;
import java.util.Arrays;
import java.util.function.LongPredicate;

/** Changes the cells of one value to meet the rules of its field, or a target for an aggregate. */
final class CellSolver {
  private CellSolver() {}

  /** Clamps the cells to their bounds, and makes them distinct and sorted if they must be. */
  static FieldValue conform(Field field, FieldValue value, Interval bounds) {
    boolean outside = false;
    if (field.type() instanceof CellType.Numeric) {
      for (long cell : value.cells()) {
        outside |= cell < bounds.low() || cell > bounds.high();
      }
    }
    if (value.cells().length == 0 || !(outside || field.distinct() || field.sorted())) {
      return value;
    }
    long[] cells = new long[value.cells().length];
    Arrays.setAll(cells, i -> bounds.clamp(field.type().rank(value.cells()[i])));
    if (field.distinct()) {
      makeDistinct(cells, bounds);
    }
    Arrays.setAll(cells, i -> field.type().ofRank(cells[i]));
    if (field.sorted()) {
      sort(field.type(), cells);
    }
    return value.with(cells);
  }

  /** Copies the cells above the diagonal of a square grid to the cells below it. */
  static FieldValue mirror(FieldValue value) {
    int size = value.columns();
    long[] cells = new long[value.cells().length];
    Arrays.setAll(cells, i -> value.cells()[Math.min(i, mirrorOf(i, size))]);
    return value.with(cells);
  }

  static int mirrorOf(int offset, int size) {
    return offset % size * size + offset / size;
  }

  private static void sort(CellType type, long[] cells) {
    Arrays.setAll(cells, i -> type.order(cells[i]));
    Arrays.sort(cells);
    if (type instanceof CellType.Word word && word.isCharacter()) {
      String characters = String.join("", word.words());
      Arrays.setAll(cells, i -> characters.indexOf((int) cells[i]));
    }
  }

  /** Replaces each duplicate by an unused number, counting up from the simplest one. */
  private static void makeDistinct(long[] cells, Interval bounds) {
    LongSet used = new LongSet(bounds.low(), bounds.high());
    int[] duplicates = new int[cells.length];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      if (!used.add(cells[i])) {
        duplicates[count++] = i;
      }
    }
    long next = bounds.clamp(0);
    long restart = bounds.move(bounds.high(), -cells.length);
    // Without the shuffle, a permutation with many duplicates would come out nearly sorted.
    for (int i : new SeededRandom(cells[0] + count).permutation(count)) {
      while (!used.add(next)) {
        next = next == bounds.high() ? restart : next + 1;
      }
      cells[duplicates[i]] = next;
    }
  }

  /** Moves an aggregate as near to the target as the bounds of the cells allow. */
  static FieldValue reach(
      Expr.Aggregate aggregate,
      FieldValue value,
      long target,
      Interval bounds,
      ReservedCells reserved,
      SeededRandom random) {

    long[] cells = value.cells().clone();
    if (cells.length == 0) {
      return FieldValue.NONE;
    }
    int[] order = random.permutation(cells.length);
    switch (aggregate.kind()) {
      case LEN -> {
        // The target can be huge, and the solver cuts an overlong string anyway.
        long[] resized = new long[(int) new Interval(0, 8L * cells.length + 64).clamp(target)];
        Arrays.setAll(resized, i -> cells[i < cells.length ? i : random.nextInt(cells.length)]);
        return aggregate.field().shape() == Field.Shape.STRING ? FieldValue.row(resized) : value;
      }
      case COUNT -> {
        boolean adds = target > Arrays.stream(cells).filter(c -> c == aggregate.wanted()).count();
        count(
            aggregate,
            cells,
            reserved.inOrderOfChange(value, order, adds),
            target,
            bounds,
            reserved::isCounted);
      }
      case SUM -> sum(cells, order, target, bounds);
      case MIN, MAX -> {
        boolean isMin = aggregate.kind() == Expr.Aggregate.Kind.MIN;
        Arrays.setAll(cells, i -> isMin ? Math.max(cells[i], target) : Math.min(cells[i], target));
        cells[order[0]] = target;
      }
    }
    return value.with(cells);
  }

  /** Avoids changing cells that another count() counts, as long as other cells are left. */
  private static void count(
      Expr.Aggregate aggregate,
      long[] cells,
      int[] order,
      long target,
      Interval bounds,
      LongPredicate isCounted) {

    long remaining =
        target - Arrays.stream(cells).filter(cell -> cell == aggregate.wanted()).count();
    long other = aggregate.wanted();
    for (long rank = bounds.move(bounds.low(), 8); ; rank--) {
      long cell = aggregate.field().type().ofRank(rank);
      if (other == aggregate.wanted() || !isCounted.test(cell)) {
        other = cell;
      }
      if (rank == bounds.low()) {
        break;
      }
    }
    for (int i = 0; i < 2 * order.length && remaining != 0; i++) {
      int at = order[i % order.length];
      if (cells[at] == aggregate.wanted()) {
        if (remaining < 0) {
          cells[at] = other;
          remaining++;
        }
      } else if (remaining > 0 && (i >= order.length || !isCounted.test(cells[at]))) {
        cells[at] = aggregate.wanted();
        remaining--;
      }
    }
  }

  /** First moves each cell in proportion to its distance from the bound, then greedily. */
  private static void sum(long[] cells, int[] order, long target, Interval bounds) {
    long remaining = Math.subtractExact(target, Arrays.stream(cells).sum());
    double end = (double) (remaining < 0 ? bounds.low() : bounds.high());
    double room = Arrays.stream(cells).mapToDouble(cell -> end - (double) cell).sum();
    double ratio = room == 0 ? 0 : (double) remaining / room;
    for (int i = 0; i < 2 * order.length && remaining != 0; i++) {
      int at = order[i % order.length];
      long share = i < order.length ? (long) ((end - (double) cells[at]) * ratio) : remaining;
      long moved = bounds.move(cells[at], share);
      remaining -= moved - cells[at];
      cells[at] = moved;
    }
  }
}
