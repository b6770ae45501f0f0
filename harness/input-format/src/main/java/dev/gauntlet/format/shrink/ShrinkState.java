package dev.gauntlet.format.shrink;

import dev.gauntlet.format.generate.SeededRandom;
import dev.gauntlet.format.generate.StatementSolver;
import dev.gauntlet.format.generate.ValueSource;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.InputPrinter;
import dev.gauntlet.format.validate.StatementValidator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The simplest failing input so far. Every candidate goes through this class, which tests it only
 * if it is valid, simpler and new.
 */
final class ShrinkState {
  /** Unwinds the search when the caller asks it to stop. */
  static final class Stopped extends RuntimeException {
    Stopped() {
      super("stopped", null, false, false);
    }
  }

  /** A change to the frames of a document, which are listed in the order of the input. */
  interface Move extends Consumer<List<Frame>> {}

  final Declaration declaration;
  private final Predicate<byte[]> stillFails;
  private final BooleanSupplier stop;
  private final Set<Long> seen = new HashSet<>();
  private byte[] best;
  private List<Frame> frames;
  private Complexity complexity;
  private int steps;

  ShrinkState(
      Declaration declaration,
      byte[] input,
      Frame document,
      Predicate<byte[]> stillFails,
      BooleanSupplier stop) {
    this.declaration = declaration;
    this.stillFails = stillFails;
    this.stop = stop;
    best = input;
    frames = document.all();
    complexity = Complexity.of(document, input.length);
    seen.add(fingerprint(input));
  }

  byte[] best() {
    return best;
  }

  /** The frames of the best input, the outermost first. The caller must not change them. */
  List<Frame> frames() {
    return frames;
  }

  /** How many candidates have been accepted. */
  int steps() {
    return steps;
  }

  /** Applies a move to a copy of the best input, and keeps the result if it still fails. */
  boolean attempt(Move move) {
    Frame document = frames.get(0).copy();
    move.accept(document.all());
    return offer(document, ValueSource.SIMPLEST, new SeededRandom(steps));
  }

  /** Fixes the rules that a document breaks, and keeps it if it is simpler and still fails. */
  boolean offer(Frame document, ValueSource source, SeededRandom random) {
    if (stop.getAsBoolean()) {
      throw new Stopped();
    }
    long maxBytes = best.length * (long) StatementSolver.MIN_LINE_BYTES + 1024;
    if (!new StatementSolver(declaration, source, random, maxBytes).solve(document, best.length)) {
      return false;
    }
    byte[] input = InputPrinter.print(document);
    if (input.length > best.length || !seen.add(fingerprint(input))) {
      return false;
    }
    Complexity candidate = Complexity.of(document, input.length);
    if (!candidate.isBelow(complexity)
        || !StatementValidator.accepts(declaration, input)
        || !stillFails.test(input.clone())) {
      return false;
    }
    best = input;
    frames = document.all();
    complexity = candidate;
    steps++;
    return true;
  }

  private static long fingerprint(byte[] input) {
    long hash = input.length;
    for (byte b : input) {
      hash = SeededRandom.mix(hash + b);
    }
    return hash;
  }
}
