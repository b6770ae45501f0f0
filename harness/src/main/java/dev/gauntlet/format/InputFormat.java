package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Place;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** The declared shape of a problem's input; see docs/input-format.md. Immutable and thread-safe. */
public final class InputFormat {
  private final Declaration declaration;

  private InputFormat(Declaration declaration) {
    this.declaration = declaration;
  }

  /**
   * Parses a declaration, or throws BadInput.
   *
   * @param start where its first character stands in its file; every line has that indent
   */
  public static InputFormat parse(String declaration, Place start) {
    return new InputFormat(Parser.parse(declaration, start));
  }

  /** The first thing that is wrong with an input. The stream is left open. */
  public Optional<Violation> validate(InputStream in) throws IOException {
    return new Validator(declaration, in).run();
  }

  public Coverage coverage() {
    return new Coverage(declaration);
  }
}
