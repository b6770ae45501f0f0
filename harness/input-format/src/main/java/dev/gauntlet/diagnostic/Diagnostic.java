package dev.gauntlet.diagnostic;

/** A message for the user: what is wrong, where, and how to fix it. The remedy may be empty. */
public record Diagnostic(Place place, String message, String remedy) {

  /** Returns {@code path:line:column: severity: message}, with the remedy on the next line. */
  public String render(String severity) {
    String where = place.file().isEmpty() ? "" : place + ": ";
    String advice = remedy.isEmpty() ? "" : "\n  " + remedy.replace("\n", "\n  ");
    return where + severity + ": " + message + advice;
  }
}
