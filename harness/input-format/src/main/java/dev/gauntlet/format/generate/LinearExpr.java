package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import org.jspecify.annotations.Nullable;

/** An expression of the form slope * field + constant, such as N, N - 1 or 2 * N. */
record LinearExpr(Field field, long slope) {
  private static final long MAX_COEFFICIENT = 1 << 10;

  static @Nullable LinearExpr of(Expr expr) {
    if (expr instanceof Expr.Scalar scalar) {
      return new LinearExpr(scalar.field(), 1);
    }
    if (!(expr instanceof Expr.Binary binary)) {
      return null;
    }
    boolean swapped = binary.left() instanceof Expr.Literal;
    LinearExpr inner = of(swapped ? binary.right() : binary.left());
    if (inner == null
        || !((swapped ? binary.left() : binary.right()) instanceof Expr.Literal literal)
        || literal.value() < 0
        || literal.value() > MAX_COEFFICIENT
        || inner.slope > MAX_COEFFICIENT) {
      return null;
    }
    long k = literal.value();
    return switch (binary.operator()) {
      case PLUS -> inner;
      case MINUS -> swapped ? null : inner;
      case TIMES -> k == 0 ? null : new LinearExpr(inner.field, inner.slope * k);

      default -> null;
    };
  }

  /** How much an expression grows when the field grows by 1, or 0 if it is not linear in it. */
  static int slope(Expr expr, Field field) {
    LinearExpr linear = of(expr);
    return linear != null && linear.field.is(field) ? (int) linear.slope : 0;
  }
}
