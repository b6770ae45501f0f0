package dev.gauntlet.stress;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.suite.NamedInput;
import dev.gauntlet.suite.ProblemPrograms;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Inputs from a generator call. An invalid one means that the problem is broken, so it throws,
 * unless the problem's tests are unofficial.
 */
record GeneratorSource(CallTemplate template, ProblemPrograms programs) implements InputSource {
  /** In a small case, a size is at most this far above its minimum. */
  private static final int MAX_SMALL_STEPS = 11;

  @Override
  public Optional<Drawn> draw(CaseSize size, Random random) {
    double[] positions = new double[slots().size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = random.nextDouble();
      if (slots().get(i) instanceof CallTemplate.Slot.Size range) {
        double max =
            size.large()
                ? size.size()
                : range.positionWithin(1 + (int) (size.growth() * MAX_SMALL_STEPS));
        positions[i] = max * Math.min(1, (size.large() ? 1.5 : 1) * StrictMath.sqrt(positions[i]));
      }
    }
    return drawAt(positions, random.nextInt(Integer.MAX_VALUE));
  }

  @Override
  public List<CallTemplate.Slot> slots() {
    return template.slots();
  }

  @Override
  public Optional<Drawn> drawAt(double[] positions, int seed) {
    GeneratorCall call = template.at(positions);
    NamedInput input = NamedInput.unsaved(programs.generate(call, seed));
    Optional<Violation> violation = programs.validate(input);
    if (violation.isPresent() && programs.problem().rules().sources().unofficialTests()) {
      return Optional.empty();
    }
    if (violation.isPresent()) {
      throw new BadInputException(
          template.place(),
          "the call '"
              + call.describe(seed)
              + "' made an input that is invalid"
              + ProblemPrograms.describe(violation.get()),
          "Fix the generator, or narrow its parameters." + input.quotation());
    }
    return Optional.of(new Drawn(input.content(), call.describe(seed)));
  }

  @Override
  public double[] uniformPositions(Random random) {
    double[] positions = random.doubles(slots().size()).toArray();
    for (int i = 0; i < positions.length; i++) {
      if (slots().get(i) instanceof CallTemplate.Slot.Size range) {
        long above = (long) (positions[i] * (range.max() - range.min()));
        positions[i] = range.positionWithin(above) - 1e-9;
      }
    }
    return positions;
  }
}
