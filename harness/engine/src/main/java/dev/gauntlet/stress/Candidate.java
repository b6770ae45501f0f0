package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.problem.CallTemplate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An input in the search for the worst case, with the parameters that made it.
 *
 * @param positions of the source's slots, each from 0 to 1
 * @param edited whether the input was changed after the source had drawn it
 */
record Candidate(
    InputSource source, double[] positions, int seed, InputSource.Drawn drawn, boolean edited) {
  private static final int BISECTION_STEPS = 6;
  private static final double FAST_REDUCTION = 3;

  Content input() {
    return drawn.input();
  }

  String origin() {
    return drawn.origin() + (edited ? ", then edited" : "");
  }

  /** Draws a candidate with every parameter uniform over its range. */
  static Optional<Candidate> sample(InputSource source, Random random) {
    return at(source, source.uniformPositions(random), newSeed(random));
  }

  /**
   * Draws a candidate that only just fits in the given size. The worst inputs tend to spend their
   * bytes on few of the size parameters, so each is lowered at its own rate.
   */
  static Optional<Candidate> sampleLargest(InputSource source, long maxBytes, Random random) {
    List<CallTemplate.Slot> slots = source.slots();
    double[] positions = random.doubles(slots.size()).toArray();
    double[] reductionRates =
        random.doubles(slots.size()).map(x -> x < 0.4 ? FAST_REDUCTION : 1).toArray();
    int[] sizes =
        IntStream.range(0, slots.size())
            .filter(i -> slots.get(i) instanceof CallTemplate.Slot.Size)
            .toArray();
    int seed = newSeed(random);
    Function<double[], Optional<Candidate>> ifItFits =
        where -> at(source, where, seed).filter(made -> made.input().size() <= maxBytes);
    DoubleFunction<Optional<Candidate>> loweredBy =
        drop -> {
          double[] lowered = positions.clone();
          IntStream.of(sizes).forEach(i -> lowered[i] = Math.max(0, 1 - drop * reductionRates[i]));
          return ifItFits.apply(lowered);
        };
    Optional<Candidate> best = loweredBy.apply(0);
    if (best.isPresent() || sizes.length == 0) {
      return best;
    }
    double tooLittle = 0;
    double enough = 1;
    for (int i = 0; i < BISECTION_STEPS; i++) {
      double drop = (tooLittle + enough) / 2;
      Optional<Candidate> made = loweredBy.apply(drop);
      if (made.isPresent()) {
        best = made;
        enough = drop;
      } else {
        tooLittle = drop;
      }
    }
    // Some sizes cost no bytes, such as the number of letters to draw from. Raise those again.
    for (int i = 0; i < sizes.length && best.isPresent(); i++) {
      double[] raised = best.get().positions().clone();
      raised[sizes[i]] = 1;
      Optional<Candidate> made = ifItFits.apply(raised);
      best = made.isPresent() ? made : best;
    }
    return best;
  }

  /** Moves one or two parameters: by a small step, to an end of their range, or anywhere. */
  Optional<Candidate> vary(Random random) {
    double[] moved = positions.clone();
    for (int moves = 1 + random.nextInt(2); moves > 0 && moved.length > 0; moves--) {
      int i = random.nextInt(moved.length);
      CallTemplate.Slot slot = source.slots().get(i);
      double position =
          switch (slot instanceof CallTemplate.Slot.Choice ? 0 : random.nextInt(5)) {
            case 0 -> random.nextDouble();
            case 1 -> slot instanceof CallTemplate.Slot.Size || random.nextBoolean() ? 1 : 0;
            default -> moved[i] + 0.15 * random.nextGaussian();
          };
      moved[i] = Math.max(0, Math.min(1, position));
    }
    boolean sameSeed = moved.length > 0 && random.nextBoolean();
    return at(source, moved, sameSeed ? seed : newSeed(random));
  }

  /** Changes the input itself, which reaches shapes that no generator makes. */
  Optional<Candidate> edit(InputSource editor, Random random) {
    return editor
        .edit(input(), random)
        .map(changed -> new InputSource.Drawn(changed, drawn.origin()))
        .map(changed -> new Candidate(source, positions, seed, changed, true));
  }

  private static Optional<Candidate> at(InputSource source, double[] positions, int seed) {
    return source
        .drawAt(positions, seed)
        .map(drawn -> new Candidate(source, positions, seed, drawn, false));
  }

  private static int newSeed(Random random) {
    return random.nextInt(Integer.MAX_VALUE);
  }
}
