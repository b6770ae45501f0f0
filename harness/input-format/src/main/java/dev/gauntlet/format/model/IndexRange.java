package dev.gauntlet.format.model;

/** A named index and the values that it takes, as in "i in 2..n". */
public record IndexRange(Expr.Variable variable, Range range) {
  /** The number of values. It is a linear expression if it can be, because shrinking needs that. */
  public Expr count() {
    if (!(range.low() instanceof Expr.Literal first)) {
      return range.count();
    }
    if (first.value() > 1) {
      return Operator.MINUS.of(range.high(), new Expr.Literal(first.value() - 1));
    }
    if (first.value() == 0) {
      return Operator.PLUS.of(range.high(), Expr.Literal.ONE);
    }
    return first.value() == 1 ? range.high() : range.count();
  }

  /** Gives the variable its value for a round or an element, which counts from 0. */
  public void assign(Environment env, long position) {
    env.assign(variable, range.low().eval(env) + position);
  }
}
