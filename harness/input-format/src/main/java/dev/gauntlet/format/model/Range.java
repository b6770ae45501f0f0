package dev.gauntlet.format.model;

/** Two inclusive bounds as expressions, with the text that declared each. */
public record Range(Expr low, Expr high, String lowText, String highText) {
  /** A range of one value, such as the size of an array. */
  public static Range exactly(Expr value, String text) {
    return new Range(value, value, text, text);
  }

  /** How many numbers lie within the bounds. */
  public Expr count() {
    return Operator.PLUS.of(Operator.MINUS.of(high, low), Expr.Literal.ONE);
  }

  public boolean exact() {
    return low.equals(high);
  }

  /** A bound for a message: "5" if it was declared as a number, and otherwise like "N = 5". */
  public static String describe(String text, String value) {
    return text.matches("-?[0-9.]+") ? text : text + " = " + value;
  }
}
