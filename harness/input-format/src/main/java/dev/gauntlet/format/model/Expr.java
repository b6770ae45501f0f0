package dev.gauntlet.format.model;

import java.util.List;
import java.util.function.Predicate;

/** An integer expression over earlier fields. A condition is 1 when true and 0 when false. */
public sealed interface Expr {
  /** Throws ArithmeticException on overflow, division by zero or an index out of range. */
  long eval(Environment env);

  default List<Expr> parts() {
    return List.of();
  }

  /** Whether this or any expression inside it passes the test. */
  default boolean contains(Predicate<Expr> test) {
    return test.test(this) || parts().stream().anyMatch(part -> part.contains(test));
  }

  default boolean mentions(Field field) {
    return contains(e -> e instanceof Read read && read.field().is(field));
  }

  /** An expression that reads a field. */
  sealed interface Read extends Expr {
    Field field();
  }

  record Literal(long value) implements Expr {
    public static final Literal ZERO = new Literal(0);
    public static final Literal ONE = new Literal(1);

    @Override
    public long eval(Environment env) {
      return value;
    }
  }

  record Scalar(Field field) implements Read {
    @Override
    public long eval(Environment env) {
      return env.scalar(field);
    }
  }

  /** The index of a round, of an element or of a "for all" rule. */
  record Variable(int id, String name) implements Expr {
    @Override
    public long eval(Environment env) {
      return env.valueOf(this);
    }
  }

  /** One cell, counted from 1. A coordinate that the field does not have is 1. */
  record Index(int id, Field field, Expr layer, Expr row, Expr column) implements Read {
    @Override
    public long eval(Environment env) {
      return env.cell(this, position(env));
    }

    @Override
    public List<Expr> parts() {
      return List.of(layer, row, column);
    }

    public Position position(Environment env) {
      return new Position(layer.eval(env), row.eval(env), column.eval(env));
    }
  }

  /** The code of a character that a "char of" field holds, for comparing it by order. */
  record CharacterCode(Read character) implements Expr {
    @Override
    public long eval(Environment env) {
      return character.field().type().order(character.eval(env));
    }

    @Override
    public List<Expr> parts() {
      return List.of(character);
    }
  }

  /** A function of all cells of a string, array or grid. COUNT counts the cells equal to wanted. */
  record Aggregate(int id, Kind kind, Field field, long wanted) implements Read {
    public enum Kind {
      SUM,
      COUNT,
      LEN,
      MIN,
      MAX
    }

    @Override
    public long eval(Environment env) {
      return env.aggregate(this);
    }

    /** Adds one cell to a running result. */
    public long accumulate(long soFar, long cell, boolean first) {
      return switch (kind) {
        case SUM -> Operator.PLUS.apply(soFar, cell);
        case COUNT -> cell == wanted ? soFar + 1 : soFar;
        case LEN -> soFar + 1;
        case MIN -> first ? cell : Math.min(soFar, cell);
        case MAX -> first ? cell : Math.max(soFar, cell);
      };
    }
  }

  /** The sum of a term over every round of block {@code over} in one round of {@code within}. */
  record Total(int id, Expr term, int over, int within) implements Expr {
    @Override
    public long eval(Environment env) {
      return env.sums[id];
    }

    @Override
    public List<Expr> parts() {
      return List.of(term);
    }
  }

  record Binary(Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public long eval(Environment env) {
      long first = left.eval(env);
      if ((operator == Operator.AND && first == 0) || (operator == Operator.OR && first != 0)) {
        return first;
      }
      return operator.apply(first, right.eval(env));
    }

    @Override
    public List<Expr> parts() {
      return List.of(left, right);
    }

    /** The opposite of this condition. */
    public Binary negate() {
      Operator opposite = operator.negated();
      return opposite == Operator.AND || opposite == Operator.OR
          ? new Binary(opposite, ((Binary) left).negate(), ((Binary) right).negate())
          : new Binary(opposite, left, right);
    }
  }
}
