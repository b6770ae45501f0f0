package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Place;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The declared shape of a problem's input; see docs/input-format.md. Immutable and thread-safe. */
public final class InputFormat {
  private final Declaration declaration;
  private final Generator generator;

  private InputFormat(Declaration declaration) {
    this.declaration = declaration;
    generator = new Generator(declaration);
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

  /** The grids of an input; none if it is invalid or over 16 MB. */
  public List<InputGrid> grids(byte[] input) {
    return Validator.load(declaration, input).map(InputGrid::in).orElse(List.of());
  }

  /** The same rules as a Python program, with the given comment lines above its statements. */
  public String asPython(String comment) {
    return PythonValidator.program(declaration, comment);
  }

  public Coverage coverage() {
    return new Coverage(declaration);
  }

  /**
   * A valid input of at most a few megabytes, the same on every JDK; empty if none was found.
   *
   * @param size from 0 for the tiniest inputs to 1 for the declared bounds, on a logarithmic scale
   */
  public Optional<byte[]> generate(long seed, double size) {
    if (!(size >= 0 && size <= 1)) {
      throw new IllegalArgumentException("size must be from 0 to 1, not " + size);
    }
    return generator.generate(new Dice(seed), size);
  }

  /** A different valid input near this one; empty if it is invalid, over 16 MB or has none. */
  public Optional<byte[]> edit(byte[] input, long seed) {
    return Validator.load(declaration, input)
        .flatMap(document -> generator.edit(document, new Dice(seed)));
  }

  /**
   * The simplest input found that still fails. The predicate sees only valid inputs, each simpler
   * than the last that it accepted, and none twice. An input that is invalid or over 16 MB comes
   * back as it is.
   *
   * @param stop is asked before each candidate; once it says so, the best so far is returned
   */
  public byte[] shrink(byte[] input, Predicate<byte[]> stillFails, BooleanSupplier stop) {
    return Validator.load(declaration, input)
        .map(document -> new Descent(declaration, input, document, stillFails, stop))
        .map(descent -> new Shrinker(descent, generator).run())
        .orElse(input);
  }
}
