package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Graph;
import dev.gauntlet.format.Statement.Line;
import dev.gauntlet.format.Statement.Repeat;
import dev.gauntlet.format.Statement.Require;
import java.util.List;

/**
 * Changes a document until it fits its format, keeping all that it can. An empty document becomes a
 * generated input; one with a count changed gets its arrays resized and its numbers clamped.
 */
final class Fitter {
  enum Outcome {
    FITS,
    TOO_LARGE,
    STUCK
  }

  private static final class GiveUp extends RuntimeException {
    final Outcome outcome;

    GiveUp(Outcome outcome) {
      super(outcome.name(), null, false, false);
      this.outcome = outcome;
    }
  }

  private static final int MAX_PASSES = 24;

  /** What a line is counted as at least: it takes more room in memory than in the input. */
  static final int LINE_BYTES = 4;

  private final Bindings bindings;
  private final Repairs repairs;
  private final Filler filler;
  private final Dice dice;
  private final long mostBytes;
  private long bytes;
  private long work;

  Fitter(Declaration declaration, Filler filler, Dice dice, long mostBytes) {
    this.filler = filler;
    this.dice = dice;
    this.mostBytes = mostBytes;
    bindings = new Bindings(declaration);
    repairs = new Repairs(declaration, bindings, dice);
  }

  Outcome fit(Frame document, long allowance) {
    try {
      block(document, allowance);
      return Outcome.FITS;
    } catch (GiveUp e) {
      return e.outcome;
    } catch (ArithmeticException e) {
      return Outcome.STUCK;
    }
  }

  /** The bytes looked at so far, over all passes. */
  long work() {
    return work;
  }

  private void block(Frame frame, long allowance) {
    long[] totalsBefore = bindings.totals.save();
    long bytesBefore = bytes;
    for (int pass = 0; ; pass++) {
      bindings.open(frame);
      bindings.totals.enter(frame.block);
      repairs.forgetChanges(frame.block);
      if (pass(frame, allowance, pass) && !repairs.changed(frame.block)) {
        break;
      }
      if (pass == MAX_PASSES || work > mostBytes * 8) {
        throw new GiveUp(Outcome.STUCK);
      }
      bindings.totals.restore(totalsBefore);
      bytes = bytesBefore;
    }
    bindings.totals.leave(frame.block, bindings);
  }

  /** False if an earlier value had to be changed, so that the block must be gone over again. */
  private boolean pass(Frame frame, long allowance, int pass) {
    for (Statement statement : frame.block.statements()) {
      if (statement instanceof Line line) {
        for (Field field : line.fields()) {
          if (!field(frame, field, allowance, pass)) {
            return false;
          }
        }
      } else if (statement instanceof Repeat repeat) {
        if (!repeat(frame, repeat, allowance, pass)) {
          return false;
        }
      } else if (statement instanceof Require require
          && !repairs.holdsElseRepair(require.condition(), pass)) {
        return false;
      }
    }
    return true;
  }

  private boolean field(Frame frame, Field field, long allowance, int pass) {
    if (field.condition() != null && field.condition().eval(bindings) == 0) {
      frame.set(field, Value.NONE);
      return true;
    }
    Range columnRange = field.columns();
    if (!atMost(Expr.Literal.ZERO, field.rows(), pass)
        || !atMost(Expr.Literal.ZERO, columnRange.high(), pass)
        || !atMost(columnRange.low(), columnRange.high(), pass)) {
      return false;
    }
    long rows = field.rows().eval(bindings);
    long fewest = Math.max(0, columnRange.low().eval(bindings));
    long least = Math.multiplyExact(rows, fewest);
    if (least > 0 && !hasRoom(field, pass)) {
      return false;
    }
    if (Math.max(Math.max(rows, fewest), least) > (mostBytes - bytes) / leastWidth(field)) {
      throw new GiveUp(Outcome.TOO_LARGE);
    }
    Interval cells = Interval.ofCells(field, bindings);
    long most = Math.min(columnRange.high().eval(bindings), mostBytes);
    if (field.distinct() && field.shape() == Field.Shape.STRING) {
      most = Math.min(most, field.cell().choices());
    }
    Interval columns = new Interval(fewest, most);
    Value value = frame.get(field);
    if (value.isNone()) {
      value = filler.fill(field, (int) rows, columns, cells, allowance);
    } else if (value.alternative() < 0) {
      long width = columns.clamp(value.columns());
      if (rows != value.rows() || width != value.columns()) {
        Value blank = filler.fill(field, (int) rows, new Interval(width, width), cells, allowance);
        value = Cells.overlay(value, blank);
      }
    }
    frame.set(field, Cells.conform(field, value, cells));
    spend(Math.max(LINE_BYTES, value.cells().length * leastWidth(field) + rows));
    return true;
  }

  /** Whether there is a cell to choose, and enough of them for a field that is distinct. */
  private boolean hasRoom(Field field, int pass) {
    Expr count = new Expr.Binary(Operator.TIMES, field.rows(), field.columns().low());
    if (!(field.cell() instanceof Cell.Numeric number)) {
      return !field.distinct() || atMost(count, new Expr.Literal(field.cell().choices()), pass);
    }
    Range range = number.range();
    return atMost(range.low(), range.high(), pass)
        && (!field.distinct()
            || Interval.of(range, bindings).width() >= count.eval(bindings)
            || atMost(count, range.count(), pass));
  }

  private boolean repeat(Frame frame, Repeat repeat, long allowance, int pass) {
    Graph graph = repeat.graph();
    if (!atMost(Expr.Literal.ZERO, repeat.count(), pass)
        || (graph != null
            && !repairs.holdsElseRepair(EdgeLists.possible(graph, repeat.count()), pass))) {
      return false;
    }
    long count = repeat.count().eval(bindings);
    if (count > (mostBytes - bytes) / LINE_BYTES) {
      throw new GiveUp(Outcome.TOO_LARGE);
    }
    List<Frame> rounds = frame.rounds(repeat);
    rounds.subList((int) Math.min(count, rounds.size()), rounds.size()).clear();
    boolean fresh = rounds.isEmpty();
    while (rounds.size() < count) {
      rounds.add(new Frame(repeat.body()));
    }
    for (Frame round : rounds) {
      block(round, allowance / count);
    }
    if (graph != null && count > 0) {
      new EdgeLists(graph, Interval.of(graph.vertices(), bindings), dice).fit(rounds, fresh);
    }
    return true;
  }

  private boolean atMost(Expr left, Expr right, int pass) {
    return left.eval(bindings) <= right.eval(bindings)
        || repairs.holdsElseRepair(new Expr.Binary(Operator.AT_MOST, left, right), pass);
  }

  private static long leastWidth(Field field) {
    return field.cell() instanceof Cell.Symbol ? 1 : 2;
  }

  private void spend(long more) {
    bytes += more;
    work += more;
    if (bytes > mostBytes) {
      throw new GiveUp(Outcome.TOO_LARGE);
    }
  }
}
