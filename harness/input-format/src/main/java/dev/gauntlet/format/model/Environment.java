package dev.gauntlet.format.model;

import java.util.List;

/** The values of fields that an expression reads, with the running sums over repeats. */
public abstract class Environment {
  private final List<Expr.Total> totals;

  /** The current value of each {@link Expr.Total}, by its id. */
  protected long[] sums;

  private final long[] variables;
  private final long maxSteps;
  private long steps;

  protected Environment(Declaration declaration, long maxSteps) {
    this.maxSteps = maxSteps;
    variables = new long[declaration.variables().size()];
    totals = declaration.totals();
    sums = new long[totals.size()];
  }

  public abstract long scalar(Field field);

  public abstract long cell(Expr.Index index, Position position);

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

  public void assign(Expr.Variable variable, long value) {
    variables[variable.id()] = value;
  }

  long valueOf(Expr.Variable variable) {
    return variables[variable.id()];
  }

  /** Counts the work of rules that loop or search, and throws once there has been too much. */
  public void countSteps(long more) {
    steps += Math.min(more, maxSteps + 1);
    if (hasTooManySteps()) {
      throw new ArithmeticException("checking the rules takes over " + maxSteps + " steps");
    }
  }

  public boolean hasTooManySteps() {
    return steps > maxSteps;
  }
}
