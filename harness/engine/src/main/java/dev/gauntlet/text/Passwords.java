package dev.gauntlet.text;

/** Keeps a broker's password out of an error that quotes a misplaced argument. */
public final class Passwords {
  private Passwords() {}

  /** One slash is what remains of two once the argument has been taken for a path. */
  public static String hidden(String text) {
    return text.indexOf('@') < 0 ? text : text.replaceAll("(?i)(amqps?:/+[^:\\s]*:).*@", "$1***@");
  }
}
