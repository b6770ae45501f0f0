package dev.gauntlet.broker.protocol;

import dev.gauntlet.diagnostic.SafeText;

/** A message that is malformed or breaks a limit. The exception's text is safe to print. */
public final class InvalidMessageException extends IllegalArgumentException {
  public InvalidMessageException(String reason) {
    super(SafeText.line(SafeText.clip(reason, 300)));
  }
}
