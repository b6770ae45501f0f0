package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.InputPrinter;
import dev.gauntlet.format.validate.StatementValidator;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Generates valid inputs, from nothing or by editing another input. It is immutable. */
public final class InputGenerator {
  private static final int TARGET_BYTES = 4 << 20;
  private static final int MAX_BYTES = 6 << 20;
  private static final int MAX_TRIES = 40;
  private static final long MAX_WORK = 8L * MAX_BYTES;

  private final Declaration declaration;
  private final List<FieldUsage> usages;

  public InputGenerator(Declaration declaration) {
    this.declaration = declaration;
    usages = FieldUsage.all(declaration);
  }

  public Optional<byte[]> generate(long seed, double wantedSize) {
    SeededRandom random = new SeededRandom(seed);

    double size = wantedSize;
    long budget = TARGET_BYTES;
    long work = 0;
    for (int tries = 0; tries < MAX_TRIES && work < MAX_WORK; tries++) {
      Frame document = new Frame(declaration.root());
      ValueSource source = new RandomValues(usages, random, size);
      StatementSolver solver = new StatementSolver(declaration, source, random, MAX_BYTES);
      boolean solved = solver.solve(document, budget);
      work += solver.work();
      byte[] input = solved ? InputPrinter.print(document) : new byte[0];
      if (solver.wasTooLarge() || input.length > MAX_BYTES) {
        budget = Math.max(1 << 10, budget / 2);
        size *= tries < 2 ? 1 : 0.85;
      } else if (solved && StatementValidator.accepts(declaration, input)) {
        return Optional.of(input);
      } else {
        // The rules may allow no input of this size, so move towards a medium size.
        size += (0.35 - size) * 0.1;
      }
    }
    return Optional.empty();
  }

  public Optional<byte[]> edit(Frame original, long seed) {
    SeededRandom random = new SeededRandom(seed);
    RandomEdits edits = new RandomEdits(declaration, random);
    byte[] before = InputPrinter.print(original);
    int maxBytes = Math.max(MAX_BYTES, before.length);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      Frame document = original.copy();
      edits.applyAny(document);
      ValueSource source = new RandomValues(usages, random, random.nextDouble());
      if (new StatementSolver(declaration, source, random, 3L * maxBytes)
          .solve(document, before.length)) {

        byte[] input = InputPrinter.print(document);
        if (input.length <= maxBytes
            && !Arrays.equals(input, before)
            && StatementValidator.accepts(declaration, input)) {
          return Optional.of(input);
        }
      }
    }
    return Optional.empty();
  }
}
