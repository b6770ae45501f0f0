package dev.gauntlet.format;

/** The running values of the sums over repeated blocks. */
final class Totals {
  private final Expr.Total[] all;
  private final long[] sums;

  Totals(Declaration declaration) {
    all = declaration.totals().toArray(new Expr.Total[0]);
    sums = new long[all.length];
  }

  void enter(Statement.Block block) {
    for (Expr.Total total : all) {
      if (total.within() == block.id()) {
        sums[total.id()] = 0;
      }
    }
  }

  void leave(Statement.Block block, Expr.Values values) {
    for (Expr.Total total : all) {
      if (total.over() == block.id()) {
        sums[total.id()] = Math.addExact(sums[total.id()], total.term().eval(values));
      }
    }
  }

  long get(Expr.Total total) {
    return sums[total.id()];
  }

  long[] save() {
    return sums.length == 0 ? sums : sums.clone();
  }

  void restore(long[] saved) {
    System.arraycopy(saved, 0, sums, 0, sums.length);
  }
}
