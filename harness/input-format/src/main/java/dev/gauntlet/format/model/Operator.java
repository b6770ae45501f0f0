package dev.gauntlet.format.model;

/** A binary operator. Arithmetic throws on overflow, and division rounds down. */
public enum Operator {
  PLUS("+"),
  MINUS("-"),
  TIMES("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  POWER("^"),
  MIN("min"),
  MAX("max"),
  DISTANCE("abs"),
  EQUAL("="),
  UNEQUAL("!="),
  LESS("<"),
  AT_MOST("<="),
  GREATER(">"),
  AT_LEAST(">="),
  AND("and"),
  OR("or");

  public final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public long apply(long a, long b) {
    return switch (this) {
      case PLUS -> Math.addExact(a, b);
      case MINUS -> Math.subtractExact(a, b);
      case TIMES -> Math.multiplyExact(a, b);
      case DIVIDE -> b == -1 ? Math.negateExact(a) : Math.floorDiv(a, b);
      case REMAINDER -> Math.floorMod(a, b);
      case POWER -> power(a, b);
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case DISTANCE -> Math.absExact(Math.subtractExact(a, b));
      case EQUAL -> a == b ? 1 : 0;
      case UNEQUAL -> a != b ? 1 : 0;
      case LESS -> a < b ? 1 : 0;
      case AT_MOST -> a <= b ? 1 : 0;
      case GREATER -> a > b ? 1 : 0;
      case AT_LEAST -> a >= b ? 1 : 0;
      case AND -> a & b;
      case OR -> a | b;
    };
  }

  public Expr.Binary of(Expr left, Expr right) {
    return new Expr.Binary(this, left, right);
  }

  public boolean isCondition() {
    return compareTo(EQUAL) >= 0;
  }

  /** The operator of the opposite condition. */
  Operator negated() {
    return switch (this) {
      case EQUAL -> UNEQUAL;
      case UNEQUAL -> EQUAL;
      case LESS -> AT_LEAST;
      case AT_MOST -> GREATER;
      case GREATER -> AT_MOST;
      case AT_LEAST -> LESS;
      case AND -> OR;
      case OR -> AND;
      default -> throw new IllegalStateException(this + " is not a condition");
    };
  }

  private static long power(long base, long exponent) {
    if (exponent < 0) {
      throw new ArithmeticException("negative exponent");
    }
    long result = 1;
    // Above exponent 64 only the bases -1, 0 and 1 fit, and then only its parity matters.
    for (long i = exponent > 64 ? 64 + exponent % 2 : exponent; i > 0; i--) {
      result = Math.multiplyExact(result, base);
    }
    return result;
  }
}
