package dev.gauntlet.diagnostic;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Describes a failed read or write to a user. */
public final class IoErrors {
  private IoErrors() {}

  /**
   * For its most common failures, the message of the JDK is only a path, so this adds the cause.
   */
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
