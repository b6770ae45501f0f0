package dev.gauntlet.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What expressions need of an input that streams past. A cell whose indices are known before its
 * field is read is picked out on the way; only other indices make it keep the whole field.
 */
final class Memory implements Expr.Values {
  /** What is remembered of the latest value of one field. */
  final class Trace {
    private final Expr.Tally[] tallies;
    private final Expr.Index[] picks;
    private final boolean keeps;
    private @Nullable Longs cells;
    private long columns;
    private long count;
    private long last;

    private Trace(Declaration declaration, Field field, boolean keepAll) {
      List<Expr.Tally> ownTallies = new ArrayList<>();
      for (Expr.Tally tally : declaration.tallies()) {
        if (tally.field().is(field)) {
          ownTallies.add(tally);
        }
      }
      List<Expr.Index> early = new ArrayList<>();
      boolean late = false;
      for (Expr.Index index : declaration.indexes()) {
        if (index.field().is(field)) {
          if (isKnownBefore(field, index.row()) && isKnownBefore(field, index.column())) {
            early.add(index);
          } else {
            late = true;
          }
        }
      }
      tallies = ownTallies.toArray(new Expr.Tally[0]);
      picks = early.toArray(new Expr.Index[0]);
      keeps = keepAll || late;
    }

    /** Forgets the previous value. A string's width is not known yet: give its upper bound. */
    void begin(long width) {
      columns = width;
      count = 0;
      last = 0;
      cells = keeps ? new Longs() : null;
      for (Expr.Tally tally : tallies) {
        tallied[tally.id()] = 0;
      }
      for (Expr.Index pick : picks) {
        try {
          wanted[pick.id()] = offset(pick.row().eval(Memory.this), pick.column().eval(Memory.this));
        } catch (ArithmeticException e) {
          // The expression that holds this index fails in the same way, if it is ever reached.
          wanted[pick.id()] = -1;
        }
      }
    }

    void add(long cell) {
      for (Expr.Tally tally : tallies) {
        tallied[tally.id()] = tally.with(tallied[tally.id()], cell, count == 0);
      }
      for (Expr.Index pick : picks) {
        if (wanted[pick.id()] == count) {
          picked[pick.id()] = cell;
        }
      }
      if (cells != null) {
        cells.add(cell);
      }
      last = cell;
      count++;
    }

    long[] cells() {
      return cells == null ? new long[0] : cells.toArray();
    }

    private long offset(long row, long column) {
      return row < 1 || column < 1 || column > columns
          ? -1
          : Math.addExact(Math.multiplyExact(row - 1, columns), column - 1);
    }
  }

  final Totals totals;
  private final Trace[] traces;
  private final long[] tallied;
  private final long[] wanted;
  private final long[] picked;

  Memory(Declaration declaration, boolean keepAll) {
    totals = new Totals(declaration);
    tallied = new long[declaration.tallies().size()];
    wanted = new long[declaration.indexes().size()];
    picked = new long[wanted.length];
    traces = new Trace[declaration.fields().size()];
    for (Field field : declaration.fields()) {
      traces[field.id()] = new Trace(declaration, field, keepAll);
    }
  }

  Trace trace(Field field) {
    return traces[field.id()];
  }

  @Override
  public long scalar(Field field) {
    return trace(field).last;
  }

  @Override
  public long cell(Expr.Index index, long row, long column) {
    Trace trace = trace(index.field());
    long offset = trace.offset(row, column);
    if (offset < 0 || offset >= trace.count) {
      throw index.outside(row, column);
    }
    return trace.cells == null ? picked[index.id()] : trace.cells.get((int) offset);
  }

  @Override
  public long tally(Expr.Tally tally) {
    return tallied[tally.id()];
  }

  @Override
  public long total(Expr.Total total) {
    return totals.get(total);
  }

  private static boolean isKnownBefore(Field field, Expr expr) {
    return !expr.contains(
        e ->
            e instanceof Expr.Total
                || (e instanceof Expr.Read read && read.field().id() >= field.id()));
  }
}
