package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Graph;
import dev.gauntlet.format.model.Statement.Line;
import dev.gauntlet.format.model.Statement.Repeat;
import dev.gauntlet.format.model.Statement.Require;
import java.util.List;

/**
 * Changes a document until it satisfies its format, and keeps as much of it as possible. Generating
 * starts from an empty document. Editing and shrinking start from a changed one, whose arrays are
 * then resized and whose numbers are clamped.
 */
public final class StatementSolver {
  /** Unwinds the search when it fails. It is thrown often, so it has no stack trace. */
  private static final class GiveUp extends RuntimeException {
    GiveUp() {
      super(null, null, false, false);
    }
  }

  private static final int MAX_PASSES = 24;

  /** A line counts as at least this many bytes, because it takes more in memory than as text. */
  public static final int MIN_LINE_BYTES = 4;

  private final DocumentEnvironment env;
  private final ConditionSolver conditions;
  private final ValueSource source;
  private final SeededRandom random;
  private final long maxBytes;
  private long bytes;
  private long work;
  private boolean tooLarge;

  public StatementSolver(
      Declaration declaration, ValueSource source, SeededRandom random, long maxBytes) {
    this.source = source;
    this.random = random;
    this.maxBytes = maxBytes;
    env = new DocumentEnvironment(declaration);
    conditions = new ConditionSolver(declaration, env, random);
  }

  /** Returns whether the document now satisfies the format, as far as the solver can tell. */
  public boolean solve(Frame document, long budget) {
    try {
      block(document, budget);
      return true;
    } catch (GiveUp | ArithmeticException e) {
      return false;
    }
  }

  /** Whether solving failed because the input would exceed the maximum size. */
  boolean wasTooLarge() {
    return tooLarge;
  }

  /** The number of bytes that all passes have processed so far. */
  long work() {
    return work;
  }

  private void block(Frame frame, long budget) {
    long[] sumsBefore = env.saveSums();
    long bytesBefore = bytes;
    for (int pass = 0; ; pass++) {
      env.open(frame);
      env.enter(frame.block);
      conditions.forgetChanges(frame.block);
      if (pass(frame, budget, pass) && !conditions.changed(frame.block)) {
        break;
      }
      if (pass == MAX_PASSES || work > maxBytes * 8) {
        throw new GiveUp();
      }
      env.restoreSums(sumsBefore);
      bytes = bytesBefore;
    }
    env.leave(frame.block);
  }

  /** Returns false if an earlier value had to change, so that the block needs another pass. */
  private boolean pass(Frame frame, long budget, int pass) {
    for (Statement statement : frame.block.statements()) {
      if (statement instanceof Line line) {
        for (Field field : line.fields()) {
          if (!field(frame, field, budget, pass)) {
            return false;
          }
        }
      } else if (statement instanceof Repeat repeat) {
        if (!repeat(frame, repeat, budget, pass)) {
          return false;
        }
      } else if (statement instanceof Require require
          && !conditions.checkOrFix(require.condition(), pass)) {
        return false;
      }
    }
    return true;
  }

  private boolean field(Frame frame, Field field, long budget, int pass) {
    if (field.condition() != null && field.condition().eval(env) == 0) {
      frame.set(field, FieldValue.NONE);
      return true;
    }
    Range columnRange = field.columns();
    if (!atMost(Expr.Literal.ZERO, field.rows(), pass)
        || !atMost(Expr.Literal.ZERO, columnRange.high(), pass)
        || !atMost(columnRange.low(), columnRange.high(), pass)) {
      return false;
    }
    long rows = field.rows().eval(env);
    long min = Math.max(0, columnRange.low().eval(env));
    long minCells = Math.multiplyExact(rows, min);
    if (minCells > 0 && !hasEnoughChoices(field, pass)) {
      return false;
    }
    requireSpace(Math.max(Math.max(rows, min), minCells), minCellBytes(field));
    Interval cells = Interval.ofCells(field, env);
    long max = Math.min(columnRange.high().eval(env), maxBytes);
    if (field.distinct() && field.shape() == Field.Shape.STRING) {
      max = Math.min(max, field.type().choices());
    }
    Interval columns = new Interval(min, max);
    FieldValue value = frame.get(field);
    if (value.isNone()) {
      value = source.fill(field, (int) rows, columns, cells, budget);
    } else if (value.alternative() < 0) {
      long width = columns.clamp(value.columns());
      if (rows != value.rows() || width != value.columns()) {
        FieldValue blank =
            source.fill(field, (int) rows, new Interval(width, width), cells, budget);
        value = blank.overwrittenBy(value);
      }
    }
    frame.set(field, CellSolver.conform(field, value, cells));
    long size = Math.max(MIN_LINE_BYTES, value.cells().length * minCellBytes(field) + rows);
    work += size;
    requireSpace(size, 1);
    bytes += size;
    return true;
  }

  /** Whether the range of a cell is not empty, and large enough if the field is distinct. */
  private boolean hasEnoughChoices(Field field, int pass) {
    Expr count = Operator.TIMES.of(field.rows(), field.columns().low());
    if (!(field.type() instanceof CellType.Numeric number)) {
      return !field.distinct() || atMost(count, new Expr.Literal(field.type().choices()), pass);
    }
    Range range = number.range();
    return atMost(range.low(), range.high(), pass)
        && (!field.distinct()
            || Interval.of(range, env).width() >= count.eval(env)
            || atMost(count, range.count(), pass));
  }

  private boolean repeat(Frame frame, Repeat repeat, long budget, int pass) {
    Graph graph = repeat.graph();
    if (!atMost(Expr.Literal.ZERO, repeat.count(), pass)
        || (graph != null
            && !conditions.checkOrFix(GraphSolver.possible(graph, repeat.count()), pass))) {
      return false;
    }
    long count = repeat.count().eval(env);
    requireSpace(count, MIN_LINE_BYTES);
    List<Frame> rounds = frame.rounds(repeat);
    rounds.subList((int) Math.min(count, rounds.size()), rounds.size()).clear();
    boolean fresh = rounds.isEmpty();
    while (rounds.size() < count) {
      rounds.add(new Frame(repeat.body()));
    }
    for (Frame round : rounds) {
      block(round, budget / count);
    }
    if (graph != null && count > 0) {
      new GraphSolver(graph, Interval.of(graph.vertices(), env), random).solve(rounds, fresh);
    }
    return true;
  }

  private boolean atMost(Expr left, Expr right, int pass) {
    return left.eval(env) <= right.eval(env)
        || conditions.checkOrFix(Operator.AT_MOST.of(left, right), pass);
  }

  private static long minCellBytes(Field field) {
    return field.type() instanceof CellType.Alphabet ? 1 : 2;
  }

  private void requireSpace(long count, long bytesEach) {
    tooLarge = count > (maxBytes - bytes) / bytesEach;
    if (tooLarge) {
      throw new GiveUp();
    }
  }
}
