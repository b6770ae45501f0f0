package dev.gauntlet.diagnostic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** An error that the user can fix, such as wrong usage or a broken problem. The exit code is 2. */
public final class BadInputException extends RuntimeException {
  private final List<Diagnostic> diagnostics;

  public BadInputException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(d -> d.render("error")).collect(Collectors.joining("\n")));
    this.diagnostics = List.copyOf(diagnostics);
  }

  public BadInputException(Place place, String message, String remedy) {
    this(List.of(new Diagnostic(place, message, remedy)));
  }

  /** The error for a user's file or folder that could not be read. The failure may be unchecked. */
  public static BadInputException unreadable(Path path, Exception failure) {
    Throwable cause = failure instanceof IOException ? failure : failure.getCause();
    String reason = cause instanceof IOException io ? IoErrors.reason(io) : failure.toString();
    return new BadInputException(
        Place.of(path), "cannot read it: " + reason, "Check its permissions.");
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
