package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Rule;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each round of one run of a repeat a tuple that no earlier round has. */
final class DistinctSolver {
  private static final int RANDOM_TRIES = 20;

  private final Rule.Distinct rule;
  private final DocumentEnvironment env;
  private final ConditionSolver conditions;
  private final SeededRandom random;
  private final Set<LongBuffer> used = new HashSet<>();

  /** The ranks of the last tuple of a scan through all tuples. Null before the scan starts. */
  private long @Nullable [] scanned;

  DistinctSolver(
      Rule.Distinct rule,
      DocumentEnvironment env,
      ConditionSolver conditions,
      SeededRandom random) {
    this.rule = rule;
    this.env = env;
    this.conditions = conditions;
    this.random = random;
  }

  /** Records the tuple of a round that has been solved. */
  void add(Frame round) {
    used.add(rule.tuple(round::get));
  }

  /** Changes the current round if its tuple is used. Returns false if it finds no unused one. */
  boolean fix() {
    for (int i = 0; i < RANDOM_TRIES && isUsed(); i++) {
      rule.fields().forEach(this::changeOneCell);
    }
    // When nearly all tuples are used, random tries seldom find the rest.
    boolean canScan = rule.fields().stream().allMatch(f -> f.shape() == Field.Shape.SCALAR);
    while (isUsed()) {
      if (!canScan || !scanNext()) {
        return false;
      }
    }
    return true;
  }

  private boolean isUsed() {
    return used.contains(rule.tuple(env::get));
  }

  private void changeOneCell(Field field) {
    FieldValue value = env.get(field);
    Interval bounds = Interval.ofCells(field, env);
    if (value.cells().length > 0 && bounds.low() <= bounds.high()) {
      long cell = allowed(field, field.type().ofRank(bounds.draw(random)));
      conditions.set(field, value.with(random.nextInt(value.cells().length), cell));
    }
  }

  private long allowed(Field field, long cell) {
    return field.type() instanceof CellType.Numeric number
        ? new IntegerSet(number, env).nearest(cell, true)
        : cell;
  }

  /** Moves to the next tuple in lexicographic order. Returns false after the last one. */
  private boolean scanNext() {
    env.countSteps(1);
    if (scanned == null) {
      scanned = new long[rule.fields().size()];
      Arrays.fill(scanned, Long.MIN_VALUE);
      assign(scanned);
      return true;
    }
    assign(scanned);
    for (int i = scanned.length - 1; i >= 0; i--) {
      if (scanned[i] < Interval.ofCells(rule.fields().get(i), env).high()) {
        scanned[i]++;
        Arrays.fill(scanned, i + 1, scanned.length, Long.MIN_VALUE);
        assign(scanned);
        return true;
      }
    }
    return false;
  }

  /** Sets the fields in order, because the bounds of one can depend on those before it. */
  private void assign(long[] ranks) {
    for (int i = 0; i < ranks.length; i++) {
      Field field = rule.fields().get(i);
      ranks[i] = allowed(field, Math.max(ranks[i], Interval.ofCells(field, env).low()));
      if (!env.get(field).isNone()) {
        conditions.set(field, FieldValue.of(field.type().ofRank(ranks[i])));
      }
    }
  }
}
