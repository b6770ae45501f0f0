package dev.gauntlet.diagnostic;

/** What is wrong, where, and what to do about it. The remedy may be empty. */
public record Diagnostic(Place place, String message, String remedy) {

  /** Reads {@code path:line:column: error: message}, with the remedy on the next line. */
  public String render(String severity) {
    String where = place.file().isEmpty() ? "" : place + ": ";
    String advice = remedy.isEmpty() ? "" : "\n  " + remedy.replace("\n", "\n  ");
    return where + severity + ": " + message + advice;
  }
}
