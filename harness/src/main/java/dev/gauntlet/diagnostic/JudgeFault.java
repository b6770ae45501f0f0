package dev.gauntlet.diagnostic;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** The judge or its host failed. Never a solution's fault: the verdict is JE, the exit code 3. */
public final class JudgeFault extends RuntimeException {
  private final Diagnostic diagnostic;

  public JudgeFault(String message, String remedy) {
    super(remedy.isEmpty() ? message : message + ". " + remedy);
    this.diagnostic = new Diagnostic(Place.NOWHERE, message, remedy);
  }

  /** A failed read or write; {@code what} reads like "cannot write the cache". */
  public JudgeFault(String what, IOException cause, String remedy) {
    this(what + ": " + reason(cause), remedy);
    initCause(cause);
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }

  /** The JDK gives only a path as the message of its commonest failures. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return e.getMessage() + " does not exist";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied for " + e.getMessage();
    }
    return String.valueOf(e.getMessage());
  }
}
