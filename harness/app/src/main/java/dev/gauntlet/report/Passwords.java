package dev.gauntlet.report;

/** Hides a broker's password in error messages, which may quote a misplaced argument. */
public final class Passwords {
  private Passwords() {}

  /** Also matches a single slash, because an argument that was parsed as a path keeps only one. */
  public static String hidden(String text) {
    return text.indexOf('@') < 0 ? text : text.replaceAll("(?i)(amqps?:/+[^:\\s]*:).*@", "$1***@");
  }
}
