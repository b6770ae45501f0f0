package dev.gauntlet.status;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import java.io.IOException;

/** A failure of the judge or its host, and never of a solution. It gives JE and exit code 3. */
public final class JudgeFailureException extends RuntimeException {
  private final Diagnostic diagnostic;

  public JudgeFailureException(String message, String remedy) {
    super(remedy.isEmpty() ? message : message + ". " + remedy);
    this.diagnostic = new Diagnostic(Place.NOWHERE, message, remedy);
  }

  /** Reports a failed read or write. {@code what} is a phrase such as "cannot write the cache". */
  public JudgeFailureException(String what, IOException cause, String remedy) {
    this(what + ": " + IoErrors.reason(cause), remedy);
    initCause(cause);
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
