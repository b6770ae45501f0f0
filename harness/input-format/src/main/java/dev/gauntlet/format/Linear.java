package dev.gauntlet.format;

import org.jspecify.annotations.Nullable;

/** An expression that is slope * field + offset, such as N, N - 1 or 2 * N. */
record Linear(Field field, long slope, long offset) {
  private static final long MODEST = 1 << 10;

  static @Nullable Linear of(Expr expr) {
    if (expr instanceof Expr.Scalar scalar) {
      return new Linear(scalar.field(), 1, 0);
    }
    if (!(expr instanceof Expr.Binary binary)) {
      return null;
    }
    boolean swapped = binary.left() instanceof Expr.Literal;
    Linear inner = of(swapped ? binary.right() : binary.left());
    if (inner == null
        || !((swapped ? binary.left() : binary.right()) instanceof Expr.Literal literal)
        || literal.value() < 0
        || literal.value() > MODEST
        || inner.slope > MODEST) {
      return null;
    }
    long k = literal.value();
    return switch (binary.operator()) {
      case PLUS -> new Linear(inner.field, inner.slope, inner.offset + k);
      case MINUS -> swapped ? null : new Linear(inner.field, inner.slope, inner.offset - k);
      case TIMES -> k == 0 ? null : new Linear(inner.field, inner.slope * k, inner.offset * k);
      default -> null;
    };
  }

  /** How much an expression grows with each step of a field; 0 unless it is linear in that. */
  static int slope(Expr expr, Field field) {
    Linear linear = of(expr);
    return linear != null && linear.field.is(field) ? (int) linear.slope : 0;
  }
}
