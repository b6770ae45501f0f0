package dev.gauntlet.format.validate;

/** Ends validation at the first violation. It is thrown often, so it has no stack trace. */
public final class InvalidInputException extends RuntimeException {
  public final int line;
  public final int column;

  InvalidInputException(int line, int column, String message) {
    super(message, null, false, false);
    this.line = line;
    this.column = column;
  }
}
