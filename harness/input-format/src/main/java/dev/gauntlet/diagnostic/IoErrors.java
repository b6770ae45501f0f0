package dev.gauntlet.diagnostic;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Words a failed read or write for a user. */
public final class IoErrors {
  private IoErrors() {}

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
