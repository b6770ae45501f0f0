package dev.gauntlet.format;

import dev.gauntlet.format.Expr.Binary;
import dev.gauntlet.format.Expr.Literal;
import dev.gauntlet.format.Statement.Repeat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Moves a document towards a condition, by changing one of the values that each false comparison
 * reads. A change may break something else: the fitter goes over the block again to find out.
 */
final class Repairs {
  /** Until this pass, a repair stays in the innermost block that the comparison reads. */
  private static final int LOCAL_PASSES = 6;

  /** When so many rounds in a row cannot give way, their number has to change instead. */
  private static final int MAX_IN_VAIN = 1000;

  private static final Interval ANY = new Interval(-(1L << 61), 1L << 61);

  private final Declaration declaration;
  private final Bindings bindings;
  private final Dice dice;
  private final boolean[] changed;
  private int pass;

  Repairs(Declaration declaration, Bindings bindings, Dice dice) {
    this.declaration = declaration;
    this.bindings = bindings;
    this.dice = dice;
    changed = new boolean[declaration.repeats().size() + 1];
  }

  boolean changed(Statement.Block block) {
    return changed[block.id()];
  }

  void forgetChanges(Statement.Block block) {
    changed[block.id()] = false;
  }

  boolean holdsElseRepair(Expr condition, int passesSoFar) {
    pass = passesSoFar;
    try {
      if (condition.eval(bindings) != 0) {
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

  /** Forgets a value, so that the fitter draws it again. */
  private void redraw(Expr condition) {
    List<Expr> leaves = leaves(condition, new ArrayList<>());
    if (!leaves.isEmpty() && dice.pick(leaves) instanceof Expr.Read read) {
      set(read.field(), Value.NONE);
    }
  }

  private void satisfy(Expr condition, boolean barely) {
    if (!(condition instanceof Binary binary) || condition.eval(bindings) != 0) {
      return;
    }
    if (binary.operator() == Operator.AND) {
      satisfy(binary.left(), barely);
      satisfy(binary.right(), barely);
      return;
    }
    if (binary.operator() == Operator.OR) {
      satisfy(dice.chance(0.5) ? binary.left() : binary.right(), barely);
      return;
    }
    List<Expr> leaves = leaves(binary, new ArrayList<>());
    if (leaves.isEmpty()) {
      return;
    }
    Expr leaf = choose(leaves);
    if (leaf instanceof Expr.Scalar scalar) {
      turn(binary, scalar.field(), 0, barely);
    } else if (leaf instanceof Expr.Index index) {
      int at = bindings.offset(index, index.row().eval(bindings), index.column().eval(bindings));
      turn(binary, index.field(), at, barely);
    } else if (leaf instanceof Expr.Tally tally) {
      Field field = tally.field();
      Interval cells = Interval.ofCells(field, bindings);
      Value value = bindings.get(field);
      long target = target(binary, leaf);
      if (tally.kind() == Expr.Tally.Kind.LEN) {
        target = Interval.of(field.columns(), bindings).clamp(target);
      }
      set(field, Tallies.reach(declaration, tally, value, target, cells, dice));
    } else if (leaf instanceof Expr.Total total) {
      spread(total, target(binary, leaf));
    }
  }

  private Expr choose(List<Expr> leaves) {
    if (pass < LOCAL_PASSES) {
      int innermost = leaves.stream().mapToInt(Repairs::block).max().orElse(0);
      leaves.removeIf(leaf -> block(leaf) < innermost);
    }
    // Setting a cell always works, where moving its coordinates seldom does.
    return leaves.get(0) instanceof Expr.Index && dice.chance(0.7)
        ? leaves.get(0)
        : dice.pick(leaves);
  }

  private void turn(Binary comparison, Field field, int at, boolean barely) {
    Value value = bindings.get(field);
    if (value.isNone()) {
      return;
    }
    Cell cell = field.cell();
    long[] cells = value.cells().clone();
    LongConsumer setter =
        rank -> {
          cells[at] = cell.ofRank(rank);
          set(field, value.with(cells));
        };
    Interval bounds = Interval.ofCells(field, bindings);
    if (cell instanceof Cell.Numeric) {
      Knob knob = new Knob(comparison, bindings, setter, bounds, cells[at]);
      setter.accept(barely ? knob.nearest() : knob.somewhereNear(dice));
      return;
    }
    int first = dice.chance(0.5) ? 0 : dice.below(cell.choices());
    for (int i = 0; i < cell.choices() && comparison.eval(bindings) == 0; i++) {
      setter.accept((first + i) % cell.choices());
    }
  }

  /** The nearest value that a tally or a total would need to have. */
  private long target(Binary comparison, Expr leaf) {
    long[] supposed = {leaf.eval(bindings)};
    Expr.Values values =
        new Expr.Values() {
          @Override
          public long scalar(Field field) {
            return bindings.scalar(field);
          }

          @Override
          public long cell(Expr.Index index, long row, long column) {
            return bindings.cell(index, row, column);
          }

          @Override
          public long tally(Expr.Tally tally) {
            boolean same = leaf instanceof Expr.Tally other && other.id() == tally.id();
            return same ? supposed[0] : bindings.tally(tally);
          }

          @Override
          public long total(Expr.Total total) {
            boolean same = leaf instanceof Expr.Total other && other.id() == total.id();
            return same ? supposed[0] : bindings.total(total);
          }
        };
    Interval bounds = supposed[0] == 0 && dice.chance(0.5) ? new Interval(0, ANY.high()) : ANY;
    return new Knob(comparison, values, v -> supposed[0] = v, bounds, supposed[0]).nearest();
  }

  /** Shares a change among the rounds in proportion, then greedily, then changes their number. */
  private void spread(Expr.Total total, long target) {
    Frame outer = bindings.frame(total.within());
    List<Frame> rounds = outer.all().stream().filter(f -> f.block.id() == total.over()).toList();
    long before = bindings.total(total);
    long owed = Math.subtractExact(target, before);
    double ratio = before == 0 ? 0 : (double) owed / (double) before;
    int[] order = dice.permutation(rounds.size());
    int inVain = 0;
    for (int i = 0; i < 2 * order.length && owed != 0 && inVain < MAX_IN_VAIN; i++) {
      bindings.open(rounds.get(order[i % order.length]));
      long term = total.term().eval(bindings);
      long share = i < order.length ? (long) ((double) term * ratio) : owed;
      if (total.term() instanceof Binary test && test.operator().isCondition()) {
        satisfy(owed > 0 ? test : Terms.negate(test), true);
      } else if (share != 0) {
        Operator operator = share < 0 ? Operator.AT_MOST : Operator.AT_LEAST;
        satisfy(new Binary(operator, total.term(), new Literal(term + share)), true);
      }
      long left = owed - (total.term().eval(bindings) - term);
      inVain = left != owed ? 0 : inVain + (share == 0 ? 0 : 1);
      owed = Long.signum(left) == Long.signum(owed) ? left : 0;
    }
    for (Repeat repeat : outer.block.repeats()) {
      if (owed != 0 && holds(repeat.body(), total.over())) {
        long count = outer.rounds(repeat).size();
        long fewer = (long) ((double) count * (double) target / (double) (target - owed));
        satisfy(
            owed < 0
                ? new Binary(Operator.AT_MOST, repeat.count(), new Literal(fewer))
                : new Binary(Operator.GREATER, repeat.count(), new Literal(count * 3 / 2)),
            true);
      }
    }
  }

  private void set(Field field, Value value) {
    bindings.frame(field.block()).set(field, value);
    changed[field.block()] = true;
  }

  private static boolean holds(Statement.Block block, int inner) {
    return block.id() == inner || block.repeats().stream().anyMatch(r -> holds(r.body(), inner));
  }

  private static int block(Expr leaf) {
    return leaf instanceof Expr.Total total ? total.over() : ((Expr.Read) leaf).field().block();
  }

  private static List<Expr> leaves(Expr expr, List<Expr> found) {
    if (expr instanceof Expr.Read || expr instanceof Expr.Total) {
      found.add(expr);
    }
    if (!(expr instanceof Expr.Total)) {
      for (Expr part : expr.parts()) {
        leaves(part, found);
      }
    }
    return found;
  }
}
