package dev.gauntlet.format.model;

import java.util.List;

/** The values of fields that an expression reads, with the running sums over repeats. */
public abstract class Environment {
  private final List<Expr.Total> totals;

  /** The current value of each {@link Expr.Total}, by its id. */
  protected long[] sums;

  protected Environment(Declaration declaration) {
    totals = declaration.totals();
    sums = new long[totals.size()];
  }

  public abstract long scalar(Field field);

  public abstract long cell(Expr.Index index, long row, long column);

  public abstract long aggregate(Expr.Aggregate aggregate);

  /** Starts a round of a block, which resets the sums over the repeats inside it. */
  public void enter(Statement.Block block) {
    for (Expr.Total total : totals) {
      if (total.within() == block.id()) {
        sums[total.id()] = 0;
      }
    }
  }

  /** Ends a round of a block, which adds the round to the sums over that block. */
  public void leave(Statement.Block block) {
    for (Expr.Total total : totals) {
      if (total.over() == block.id()) {
        sums[total.id()] = Math.addExact(sums[total.id()], total.term().eval(this));
      }
    }
  }
}
