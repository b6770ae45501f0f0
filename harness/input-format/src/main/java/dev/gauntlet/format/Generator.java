package dev.gauntlet.format;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes valid inputs, from nothing or from another input. Immutable. */
final class Generator {
  private static final int ALLOWANCE = 4 << 20;
  private static final int MAX_BYTES = 6 << 20;
  private static final int MAX_TRIES = 40;
  private static final long MAX_WORK = 8L * MAX_BYTES;

  private final Declaration declaration;
  private final List<Role> roles;
  private final Edits edits;

  Generator(Declaration declaration) {
    this.declaration = declaration;
    roles = Role.all(declaration);
    edits = new Edits(declaration);
  }

  Edits edits() {
    return edits;
  }

  Filler swarm(Dice dice, double size) {
    return new Swarm(roles, dice, size);
  }

  Optional<byte[]> generate(Dice dice, double wantedSize) {
    double size = wantedSize;
    long allowance = ALLOWANCE;
    long work = 0;
    for (int tries = 0; tries < MAX_TRIES && work < MAX_WORK; tries++) {
      Frame document = new Frame(declaration.root());
      Fitter fitter = new Fitter(declaration, swarm(dice, size), dice, MAX_BYTES);
      Fitter.Outcome outcome = fitter.fit(document, allowance);
      work += fitter.work();
      byte[] input = outcome == Fitter.Outcome.FITS ? Printer.print(document) : new byte[0];
      if (outcome == Fitter.Outcome.TOO_LARGE || input.length > MAX_BYTES) {
        allowance = Math.max(1 << 10, allowance / 2);
        size *= tries < 2 ? 1 : 0.85;
      } else if (outcome == Fitter.Outcome.FITS && Validator.accepts(declaration, input)) {
        return Optional.of(input);
      } else {
        // The rules may leave no input of this size: drift towards a modest one.
        size += (0.35 - size) * 0.1;
      }
    }
    return Optional.empty();
  }

  Optional<byte[]> edit(Frame original, Dice dice) {
    byte[] before = Printer.print(original);
    int mostBytes = Math.max(MAX_BYTES, before.length);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      Frame document = original.copy();
      edits.any(document, dice);
      Fitter fitter = new Fitter(declaration, swarm(dice, dice.fraction()), dice, 3L * mostBytes);
      if (fitter.fit(document, before.length) == Fitter.Outcome.FITS) {
        byte[] input = Printer.print(document);
        if (input.length <= mostBytes
            && !Arrays.equals(input, before)
            && Validator.accepts(declaration, input)) {
          return Optional.of(input);
        }
      }
    }
    return Optional.empty();
  }
}
