package dev.gauntlet.format.parse;

import dev.gauntlet.format.model.Expr;
import java.math.BigInteger;

/** A parsed expression with its type and its position in the line. */
sealed interface Term {
  int position();

  /** A constant of any size, so that 2^63 - 1 can be computed. */
  record Constant(int position, BigInteger value) implements Term {}

  record Computed(int position, Expr expr) implements Term {}

  record Condition(int position, Expr.Binary expr) implements Term {}

  /** A character or a word from the input. It can only be compared. */
  record Symbolic(int position, Expr.Read expr) implements Term {}

  record Quote(int position, String text) implements Term {}
}
