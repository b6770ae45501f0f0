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
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Repeat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * Makes a false condition true, or nearer to true, by changing one value that each false comparison
 * reads. A change can break another rule, so {@link StatementSolver} then makes another pass.
 */
final class ConditionSolver {
  /** In this many passes, only values of the innermost block that a comparison reads change. */
  private static final int LOCAL_PASSES = 6;

  /** After this many rounds in a row fail to change a sum, the number of rounds changes. */
  private static final int MAX_FAILED_ROUNDS = 1000;

  private static final Interval ANY = new Interval(-(1L << 61), 1L << 61);

  private final Declaration declaration;
  private final DocumentEnvironment env;
  private final SeededRandom random;
  private final boolean[] changed;
  private int pass;

  ConditionSolver(Declaration declaration, DocumentEnvironment env, SeededRandom random) {
    this.declaration = declaration;
    this.env = env;
    this.random = random;
    changed = new boolean[declaration.repeats().size() + 1];
  }

  boolean changed(Statement.Block block) {
    return changed[block.id()];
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
      if (pass % LOCAL_PASSES != LOCAL_PASSES - 1) {
        satisfy(condition, false);
      } else {
        redraw(condition);
      }
    } catch (ArithmeticException e) {
      redraw(condition);
    }
    return false;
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
      satisfy(random.chance(0.5) ? binary.left() : binary.right(), minimal);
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
      int at = env.offset(index, index.row().eval(env), index.column().eval(env));
      changeCell(binary, index.field(), at, minimal);
    } else if (leaf instanceof Expr.Aggregate aggregate) {
      Field field = aggregate.field();
      Interval cells = Interval.ofCells(field, env);
      FieldValue value = env.get(field);
      long target = target(binary, leaf);
      if (aggregate.kind() == Expr.Aggregate.Kind.LEN) {
        target = Interval.of(field.columns(), env).clamp(target);
      }
      LongPredicate isCounted = cell -> isCounted(field, cell);
      set(field, CellSolver.reach(aggregate, value, target, cells, isCounted, random));

    } else if (leaf instanceof Expr.Total total) {
      changeTotal(total, target(binary, leaf));
    }
  }

  private boolean isCounted(Field field, long cell) {
    return declaration.aggregates().stream()
        .filter(a -> a.kind() == Expr.Aggregate.Kind.COUNT)
        .anyMatch(a -> a.field().is(field) && a.wanted() == cell);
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
    long[] cells = value.cells().clone();
    LongConsumer setter =
        rank -> {
          cells[at] = type.ofRank(rank);
          set(field, value.with(cells));
        };
    Interval bounds = Interval.ofCells(field, env);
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

  private void set(Field field, FieldValue value) {
    env.frame(field.block()).set(field, value);
    changed[field.block()] = true;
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
