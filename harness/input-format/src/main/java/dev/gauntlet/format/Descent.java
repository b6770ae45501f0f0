package dev.gauntlet.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The best failing input so far, and the one gate to the predicate: whatever a move proposes, only
 * a valid, simpler and new candidate gets through.
 */
final class Descent {
  /** Unwinds the search when the caller asks it to stop. */
  static final class Stopped extends RuntimeException {
    Stopped() {
      super("stopped", null, false, false);
    }
  }

  final Declaration declaration;
  private final Predicate<byte[]> stillFails;
  private final BooleanSupplier stop;
  private final Set<Long> seen = new HashSet<>();
  private byte[] best;
  private List<Frame> frames;
  private Complexity complexity;
  private int steps;

  Descent(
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

  /** The frames of the best input, the outermost first. They are not to be changed. */
  List<Frame> frames() {
    return frames;
  }

  /** How many candidates have been accepted. */
  int steps() {
    return steps;
  }

  /** Applies a move to the frames of a copy of the best input, and keeps it if it still fails. */
  boolean attempt(Consumer<List<Frame>> move) {
    Frame document = frames.get(0).copy();
    move.accept(document.all());
    return offer(document, Filler.PLAIN, new Dice(steps));
  }

  boolean offer(Frame document, Filler filler, Dice dice) {
    if (stop.getAsBoolean()) {
      throw new Stopped();
    }
    long room = best.length * (long) Fitter.LINE_BYTES + 1024;
    if (new Fitter(declaration, filler, dice, room).fit(document, best.length)
        != Fitter.Outcome.FITS) {
      return false;
    }
    byte[] input = Printer.print(document);
    if (input.length > best.length || !seen.add(fingerprint(input))) {
      return false;
    }
    Complexity its = Complexity.of(document, input.length);
    if (!its.isBelow(complexity)
        || !Validator.accepts(declaration, input)
        || !stillFails.test(input.clone())) {
      return false;
    }
    best = input;
    frames = document.all();
    complexity = its;
    steps++;
    return true;
  }

  private static long fingerprint(byte[] input) {
    long hash = input.length;
    for (byte b : input) {
      hash = Dice.mix(hash + b);
    }
    return hash;
  }
}
