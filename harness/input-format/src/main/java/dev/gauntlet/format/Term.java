package dev.gauntlet.format;

import java.math.BigInteger;

/** An expression while it is parsed, before the place that uses it has said what it must be. */
sealed interface Term {
  int position();

  /** Exact, so that 2^63 - 1 can be written. */
  record Constant(int position, BigInteger value) implements Term {}

  record Quantity(int position, Expr expr) implements Term {}

  record Condition(int position, Expr.Binary expr) implements Term {}

  /** A character or a word read from the input, which can only be compared. */
  record Token(int position, Expr.Read expr) implements Term {}

  record Quote(int position, String text) implements Term {}
}
