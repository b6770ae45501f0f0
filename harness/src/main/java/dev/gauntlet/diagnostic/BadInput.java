package dev.gauntlet.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/** Wrong usage or a broken problem: something that the user can mend. Exit code 2. */
public final class BadInput extends RuntimeException {
  private final List<Diagnostic> diagnostics;

  public BadInput(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(d -> d.render("error")).collect(Collectors.joining("\n")));
    this.diagnostics = List.copyOf(diagnostics);
  }

  public BadInput(Place place, String message, String remedy) {
    this(List.of(new Diagnostic(place, message, remedy)));
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
