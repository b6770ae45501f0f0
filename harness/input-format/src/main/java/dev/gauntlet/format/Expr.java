package dev.gauntlet.format;

import java.util.List;
import java.util.function.Predicate;

/** A whole-number expression over earlier fields. A condition is 1 when true and 0 when false. */
sealed interface Expr {
  /** Throws ArithmeticException on overflow, division by zero and an index out of range. */
  long eval(Values values);

  default List<Expr> parts() {
    return List.of();
  }

  /** Whether this or any expression inside it passes the test. */
  default boolean contains(Predicate<Expr> test) {
    if (test.test(this)) {
      return true;
    }
    for (Expr part : parts()) {
      if (part.contains(test)) {
        return true;
      }
    }
    return false;
  }

  default boolean mentions(Field field) {
    return contains(e -> e instanceof Read read && read.field().is(field));
  }

  /** Where the values of fields come from: a stream or a document. */
  interface Values {
    long scalar(Field field);

    long cell(Index index, long row, long column);

    long tally(Tally tally);

    long total(Total total);
  }

  /** An expression that reads a field. */
  sealed interface Read extends Expr {
    Field field();
  }

  record Literal(long value) implements Expr {
    static final Literal ZERO = new Literal(0);
    static final Literal ONE = new Literal(1);

    @Override
    public long eval(Values values) {
      return value;
    }
  }

  record Scalar(Field field) implements Read {
    @Override
    public long eval(Values values) {
      return values.scalar(field);
    }
  }

  /** One cell, counted from 1. The row of a string or an array is 1. */
  record Index(int id, Field field, Expr row, Expr column) implements Read {
    @Override
    public long eval(Values values) {
      return values.cell(this, row.eval(values), column.eval(values));
    }

    @Override
    public List<Expr> parts() {
      return List.of(row, column);
    }

    ArithmeticException outside(long atRow, long atColumn) {
      return new ArithmeticException(field.cellName(atRow, atColumn) + " does not exist");
    }
  }

  /** A figure over the cells of one string, array or grid; {@code wanted} is what COUNT counts. */
  record Tally(int id, Kind kind, Field field, long wanted) implements Read {
    enum Kind {
      SUM,
      COUNT,
      LEN,
      MIN,
      MAX
    }

    @Override
    public long eval(Values values) {
      return values.tally(this);
    }

    long with(long soFar, long cell, boolean first) {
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
    public long eval(Values values) {
      return values.total(this);
    }

    @Override
    public List<Expr> parts() {
      return List.of(term);
    }
  }

  record Binary(Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public long eval(Values values) {
      long first = left.eval(values);
      if ((operator == Operator.AND && first == 0) || (operator == Operator.OR && first != 0)) {
        return first;
      }
      return operator.apply(first, right.eval(values));
    }

    @Override
    public List<Expr> parts() {
      return List.of(left, right);
    }
  }
}
