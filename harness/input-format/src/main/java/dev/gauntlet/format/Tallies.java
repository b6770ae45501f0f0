package dev.gauntlet.format;

import java.util.Arrays;

/** Changes the cells of a value so that its count, sum, length or extreme comes to a target. */
final class Tallies {
  private Tallies() {}

  /** Comes as near as the bounds of the cells allow. */
  static Value reach(
      Declaration declaration,
      Expr.Tally tally,
      Value value,
      long target,
      Interval bounds,
      Dice dice) {
    long[] cells = value.cells().clone();
    if (cells.length == 0) {
      return Value.NONE;
    }
    int[] order = dice.permutation(cells.length);
    switch (tally.kind()) {
      case LEN -> {
        // The fitter cuts back what is out of bounds, so a wild target must not cost much.
        long[] resized = new long[(int) new Interval(0, 8L * cells.length + 64).clamp(target)];
        Arrays.setAll(resized, i -> cells[i < cells.length ? i : dice.below(cells.length)]);
        return tally.field().shape() == Field.Shape.STRING ? Value.row(resized) : value;
      }
      case COUNT -> count(declaration, tally, cells, order, target, bounds);
      case SUM -> sum(cells, order, target, bounds);
      case MIN, MAX -> {
        boolean least = tally.kind() == Expr.Tally.Kind.MIN;
        Arrays.setAll(cells, i -> least ? Math.max(cells[i], target) : Math.min(cells[i], target));
        cells[order[0]] = target;
      }
    }
    return value.with(cells);
  }

  /** Spares the cells that another count is about, as long as others are left. */
  private static void count(
      Declaration declaration,
      Expr.Tally tally,
      long[] cells,
      int[] order,
      long target,
      Interval bounds) {
    long owed = target - Arrays.stream(cells).filter(cell -> cell == tally.wanted()).count();
    long other = tally.wanted();
    for (long rank = bounds.move(bounds.low(), 8); ; rank--) {
      long cell = tally.field().cell().ofRank(rank);
      if (other == tally.wanted() || !isCounted(declaration, tally.field(), cell)) {
        other = cell;
      }
      if (rank == bounds.low()) {
        break;
      }
    }
    for (int i = 0; i < 2 * order.length && owed != 0; i++) {
      int at = order[i % order.length];
      if (cells[at] == tally.wanted()) {
        if (owed < 0) {
          cells[at] = other;
          owed++;
        }
      } else if (owed > 0
          && (i >= order.length || !isCounted(declaration, tally.field(), cells[at]))) {
        cells[at] = tally.wanted();
        owed--;
      }
    }
  }

  private static boolean isCounted(Declaration declaration, Field field, long cell) {
    for (Expr.Tally tally : declaration.tallies()) {
      if (tally.kind() == Expr.Tally.Kind.COUNT
          && tally.field().is(field)
          && tally.wanted() == cell) {
        return true;
      }
    }
    return false;
  }

  /** Each cell first gives its share of the room that there is; the rest is taken greedily. */
  private static void sum(long[] cells, int[] order, long target, Interval bounds) {
    long owed = Math.subtractExact(target, Arrays.stream(cells).sum());
    double end = (double) (owed < 0 ? bounds.low() : bounds.high());
    double room = Arrays.stream(cells).mapToDouble(cell -> end - (double) cell).sum();
    double ratio = room == 0 ? 0 : (double) owed / room;
    for (int i = 0; i < 2 * order.length && owed != 0; i++) {
      int at = order[i % order.length];
      long share = i < order.length ? (long) ((end - (double) cells[at]) * ratio) : owed;
      long moved = bounds.move(cells[at], share);
      owed -= moved - cells[at];
      cells[at] = moved;
    }
  }
}
