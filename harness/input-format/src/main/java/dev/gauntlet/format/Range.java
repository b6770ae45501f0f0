package dev.gauntlet.format;

/** Two inclusive bounds, with their text as declared. */
record Range(Expr low, Expr high, String lowText, String highText) {
  /** The size of an array or a grid: one expression is both bounds. */
  static Range exactly(Expr value, String text) {
    return new Range(value, value, text, text);
  }

  /** How many numbers lie within the bounds. */
  Expr count() {
    return new Expr.Binary(
        Operator.PLUS, new Expr.Binary(Operator.MINUS, high, low), Expr.Literal.ONE);
  }

  boolean exact() {
    return low.equals(high);
  }

  /** Reads "5" for a plain number and "N = 5" for anything else. */
  static String describe(String text, String value) {
    return text.matches("-?[0-9.]+") ? text : text + " = " + value;
  }
}
