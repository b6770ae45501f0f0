package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Expr.Binary;
import dev.gauntlet.format.model.Expr.Literal;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Rule;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Repeat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Makes a false condition true, or nearer to true, by changing one value that each false comparison
 * reads. A change can break another rule, so {@link StatementSolver} then makes another pass.
 */
final class ConditionSolver {
  /** In this many passes, only values of the innermost block that a comparison reads change. */
  static final int LOCAL_PASSES = 6;

  /** After this many rounds in a row fail to change a sum, the number of rounds changes. */
  private static final int MAX_FAILED_ROUNDS = 1000;

  private static final Interval ANY = new Interval(-(1L << 61), 1L << 61);

  private final Declaration declaration;
  private final DocumentEnvironment env;
  private final SeededRandom random;
  private final boolean[] changed;
  private final int passesPerRedraw;

  /** By field id, the last array that this solver copied. No other document shares it. */
  private final long[][] ownCells;

  private int pass;
  private long changeCount;

  ConditionSolver(
      Declaration declaration, DocumentEnvironment env, SeededRandom random, int passesPerRedraw) {
    this.passesPerRedraw = passesPerRedraw;
    ownCells = new long[declaration.fields().size()][];
    this.declaration = declaration;
    this.env = env;
    this.random = random;
    changed = new boolean[declaration.repeats().size() + 1];
  }

  boolean changed(Statement.Block block) {
    return changed[block.id()];
  }

  /** How many times a value has been changed. */
  long changeCount() {
    return changeCount;
  }

  void forgetChanges(Statement.Block block) {
    changed[block.id()] = false;
  }

  /** Returns true if the condition already holds. Otherwise changes a value and returns false. */
  boolean checkOrFix(Expr condition, int passesSoFar) {
    pass = passesSoFar;
    try {
      if (condition.eval(env) != 0) {
        return true;
      }
      if ((pass + 1) % passesPerRedraw != 0) {
        satisfy(condition, false);
      } else {
        redraw(condition);
      }
    } catch (ArithmeticException e) {
      redraw(condition);
    }
    return false;
  }

  /** Fixes the condition for each value of the indices for which it is false. */
  void fixAll(Rule.ForAll rule, int passesSoFar) {
    pass = passesSoFar;
    // A fix can change the range of an index, and then the next pass starts again.
    try {
      rule.allMatch(
          env,
          () -> {
            satisfy(rule.condition(), false);
            return true;
          });
    } catch (ArithmeticException e) {
      redraw(rule.condition());
    }
  }

  /** Clears one value that the condition reads, so that the next pass draws it again. */
  private void redraw(Expr condition) {
    List<Expr> leaves = leaves(condition);
    if (!leaves.isEmpty() && random.pick(leaves) instanceof Expr.Read read) {
      set(read.field(), FieldValue.NONE);
    }
  }

  /** With {@code minimal}, a number changes as little as possible, and otherwise at random. */
  private void satisfy(Expr condition, boolean minimal) {
    if (!(condition instanceof Binary binary) || condition.eval(env) != 0) {
      return;
    }
    if (binary.operator() == Operator.AND) {
      satisfy(binary.left(), minimal);
      satisfy(binary.right(), minimal);
      return;
    }
    if (binary.operator() == Operator.OR) {
      boolean left = random.chance(0.5);
      // A side that compares only indices, such as "i = j", cannot be changed.
      boolean isFixed = isOverIndicesOnly(left ? binary.left() : binary.right());
      satisfy(left != isFixed ? binary.left() : binary.right(), minimal);
      return;
    }
    List<Expr> leaves = leaves(binary);
    if (leaves.isEmpty()) {
      return;
    }
    Expr leaf = choose(leaves);
    if (leaf instanceof Expr.Scalar scalar) {
      changeCell(binary, scalar.field(), 0, minimal);
    } else if (leaf instanceof Expr.Index index) {
      int at = env.get(index.field()).offset(index.field(), index.position(env));
      changeCell(binary, index.field(), at, minimal);
    } else if (leaf instanceof Expr.Aggregate aggregate) {
      Field field = aggregate.field();
      Interval cells = cellBounds(field, env.get(field).cells().length - 1);
      FieldValue value = env.get(field);
      long target = target(binary, leaf);
      if (aggregate.kind() == Expr.Aggregate.Kind.LEN) {
        target = Interval.of(field.columns(), env).clamp(target);
      }
      ReservedCells reserved = new ReservedCells(declaration, field);
      set(field, CellSolver.reach(aggregate, value, target, cells, reserved, random));

    } else if (leaf instanceof Expr.Total total) {
      changeTotal(total, target(binary, leaf));
    }
  }

  private Interval cellBounds(Field field, int offset) {
    if (field.index() != null) {
      field.index().assign(env, Math.max(0, offset));
    }
    return Interval.ofCells(field, env);
  }

  private Expr choose(List<Expr> leaves) {
    if (pass < LOCAL_PASSES) {
      int innermost = leaves.stream().mapToInt(ConditionSolver::block).max().orElse(0);
      leaves.removeIf(leaf -> block(leaf) < innermost);
    }
    // Changing a cell always works, but changing its coordinates seldom does.
    return leaves.get(0) instanceof Expr.Index && random.chance(0.7)
        ? leaves.get(0)
        : random.pick(leaves);
  }

  private void changeCell(Binary comparison, Field field, int at, boolean minimal) {
    FieldValue value = env.get(field);
    if (value.isNone()) {
      return;
    }
    CellType type = field.type();
    // A rule for all cells can change each of them, so the array is copied only once.
    long[] cells = value.cells() == ownCells[field.id()] ? value.cells() : value.cells().clone();
    ownCells[field.id()] = cells;
    int mirror = field.symmetric() ? CellSolver.mirrorOf(at, value.columns()) : at;
    LongConsumer setter =
        rank -> {
          cells[at] = type.ofRank(rank);
          cells[mirror] = cells[at];
          set(field, value.with(cells));
        };
    Interval bounds = cellBounds(field, at);

    if (type instanceof CellType.Numeric) {
      NumberSearch search = new NumberSearch(comparison, env, setter, bounds, cells[at]);
      setter.accept(minimal ? search.nearest() : search.randomNear(random));
      return;
    }
    int first = random.chance(0.5) ? 0 : random.nextInt(type.choices());
    for (int i = 0; i < type.choices() && comparison.eval(env) == 0; i++) {
      setter.accept((first + i) % type.choices());
    }
  }

  /** The nearest result of an aggregate or a total that would make the comparison true. */
  private long target(Binary comparison, Expr leaf) {
    long actual = leaf.eval(env);
    Interval bounds = actual == 0 && random.chance(0.5) ? new Interval(0, ANY.high()) : ANY;
    LongConsumer setter = result -> env.assume(leaf, result);
    long target = new NumberSearch(comparison, env, setter, bounds, actual).nearest();
    setter.accept(actual);
    return target;
  }

  /** Changes a total: first every round in proportion, then greedily, then the number of rounds. */
  private void changeTotal(Expr.Total total, long target) {
    Frame outer = env.frame(total.within());
    List<Frame> rounds = outer.all().stream().filter(f -> f.block.id() == total.over()).toList();
    long before = total.eval(env);
    long remaining = Math.subtractExact(target, before);
    double ratio = before == 0 ? 0 : (double) remaining / (double) before;
    int[] order = random.permutation(rounds.size());
    int failures = 0;
    for (int i = 0; i < 2 * order.length && remaining != 0 && failures < MAX_FAILED_ROUNDS; i++) {
      env.open(rounds.get(order[i % order.length]));
      long term = total.term().eval(env);
      long share = i < order.length ? (long) ((double) term * ratio) : remaining;
      if (total.term() instanceof Binary test && test.operator().isCondition()) {
        satisfy(remaining > 0 ? test : test.negate(), true);
      } else if (share != 0) {
        Operator operator = share < 0 ? Operator.AT_MOST : Operator.AT_LEAST;
        satisfy(operator.of(total.term(), new Literal(term + share)), true);
      }
      long left = remaining - (total.term().eval(env) - term);
      failures = left != remaining ? 0 : failures + (share == 0 ? 0 : 1);
      remaining = Long.signum(left) == Long.signum(remaining) ? left : 0;
    }
    for (Repeat repeat : outer.block.repeats()) {
      if (remaining != 0 && encloses(repeat.body(), total.over())) {
        long count = outer.rounds(repeat).size();
        long scaled = (long) ((double) count * (double) target / (double) (target - remaining));
        satisfy(
            remaining < 0
                ? Operator.AT_MOST.of(repeat.count(), new Literal(scaled))
                : Operator.GREATER.of(repeat.count(), new Literal(count * 3 / 2)),
            true);
      }
    }
  }

  /** Changes a value, so that its block gets another pass. */
  void set(Field field, FieldValue value) {
    env.frame(field.block()).set(field, value);
    changed[field.block()] = true;
    changeCount++;
  }

  private static boolean isOverIndicesOnly(Expr expr) {
    return expr.contains(Expr.Variable.class::isInstance) && leaves(expr).isEmpty();
  }

  private static boolean encloses(Statement.Block block, int inner) {
    return block.id() == inner || block.repeats().stream().anyMatch(r -> encloses(r.body(), inner));
  }

  private static int block(Expr leaf) {
    return leaf instanceof Expr.Total total ? total.over() : ((Expr.Read) leaf).field().block();
  }

  private static List<Expr> leaves(Expr expr) {
    List<Expr> found = new ArrayList<>();
    if (expr instanceof Expr.Read || expr instanceof Expr.Total) {
      found.add(expr);
    }
    if (!(expr instanceof Expr.Total)) {
      expr.parts().forEach(part -> found.addAll(leaves(part)));
    }
    return found;
  }
}
