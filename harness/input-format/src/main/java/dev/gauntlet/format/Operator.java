package dev.gauntlet.format;

/** The arithmetic of expressions, which never wraps around. Division rounds down. */
enum Operator {
  PLUS,
  MINUS,
  TIMES,
  DIVIDE,
  REMAINDER,
  POWER,
  MIN,
  MAX,
  DISTANCE,
  EQUAL,
  UNEQUAL,
  LESS,
  AT_MOST,
  GREATER,
  AT_LEAST,
  AND,
  OR;

  long apply(long a, long b) {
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

  boolean isCondition() {
    return compareTo(EQUAL) >= 0;
  }

  /** The comparison or connective of the opposite condition. */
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
    // Past 64 steps only the bases -1, 0 and 1 fit, and for them only the parity matters.
    for (long i = exponent > 64 ? 64 + exponent % 2 : exponent; i > 0; i--) {
      result = Math.multiplyExact(result, base);
    }
    return result;
  }
}
