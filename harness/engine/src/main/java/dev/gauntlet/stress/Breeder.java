package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.problem.CallTemplate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes candidates for the costliest input: by chance, or by changing one that cost much. */
record Breeder(Inputs inputs, Trials trials) {
  private static final int FORMAT = -1;
  private static final int HALVINGS = 6;
  private static final double FAST_PACE = 3;
  private static final String EDITED = ", then edited";

  /**
   * @param template the index of the call that it came from, or {@link #FORMAT}
   * @param positions of that call's slots; for the format, the size alone
   */
  record Candidate(int template, double[] positions, int seed, Inputs.Made made) {}

  int sources() {
    return inputs.templates().size() + (inputs.format().isPresent() ? 1 : 0);
  }

  /** Every parameter uniform over its range. */
  Optional<Candidate> sample(int source, Random random) {
    if (source == inputs.templates().size()) {
      double size = 1 + Math.log10(1 - random.nextDouble()) / 3;
      return make(FORMAT, new double[] {Math.max(0, size)}, seed(random));
    }
    List<CallTemplate.Slot> slots = inputs.templates().get(source).slots();
    double[] positions = random.doubles(slots.size()).toArray();
    for (int i = 0; i < positions.length; i++) {
      if (slots.get(i) instanceof CallTemplate.Slot.Size size) {
        long above = (long) (positions[i] * (size.max() - size.min()));
        positions[i] = size.positionWithin(above) - 1e-9;
      }
    }
    return make(source, positions, seed(random));
  }

  /**
   * An input that only just fits. The costliest tend to spend their bytes on few of the sizes, so
   * each size is lowered at a pace of its own.
   */
  Optional<Candidate> sampleLargest(int source, long mostBytes, Random random) {
    int template = source == inputs.templates().size() ? FORMAT : source;
    List<CallTemplate.Slot> slots = slots(template);
    double[] positions = random.doubles(slots.size()).toArray();
    double[] paces = random.doubles(slots.size()).map(x -> x < 0.4 ? FAST_PACE : 1).toArray();
    int[] sizes =
        IntStream.range(0, slots.size())
            .filter(i -> slots.get(i) instanceof CallTemplate.Slot.Size)
            .toArray();
    int seed = seed(random);
    Function<double[], Optional<Candidate>> fitting =
        at -> make(template, at, seed).filter(made -> made.made().input().size() <= mostBytes);
    DoubleFunction<Optional<Candidate>> lowered =
        drop -> {
          double[] at = positions.clone();
          IntStream.of(sizes).forEach(i -> at[i] = Math.max(0, 1 - drop * paces[i]));
          return fitting.apply(at);
        };
    Optional<Candidate> best = lowered.apply(0);
    if (best.isPresent() || sizes.length == 0) {
      return best;
    }
    double tooLittle = 0;
    double enough = 1;
    for (int i = 0; i < HALVINGS; i++) {
      double drop = (tooLittle + enough) / 2;
      Optional<Candidate> made = lowered.apply(drop);
      if (made.isPresent()) {
        best = made;
        enough = drop;
      } else {
        tooLittle = drop;
      }
    }
    // Some sizes take no bytes, as the number of letters to draw from does not.
    for (int i = 0; i < sizes.length && best.isPresent(); i++) {
      double[] raised = best.get().positions().clone();
      raised[sizes[i]] = 1;
      Optional<Candidate> made = fitting.apply(raised);
      best = made.isPresent() ? made : best;
    }
    return best;
  }

  private List<CallTemplate.Slot> slots(int template) {
    return template == FORMAT
        ? List.of(new CallTemplate.Slot.Size(0, 1))
        : inputs.templates().get(template).slots();
  }

  /** Moves one or two parameters, by a small step, to an end, or anywhere. */
  Optional<Candidate> vary(Candidate parent, Random random) {
    double[] positions = parent.positions().clone();
    for (int moves = 1 + random.nextInt(2); moves > 0 && positions.length > 0; moves--) {
      int i = random.nextInt(positions.length);
      CallTemplate.Slot slot = slots(parent.template()).get(i);
      double moved =
          switch (slot instanceof CallTemplate.Slot.Choice ? 0 : random.nextInt(5)) {
            case 0 -> random.nextDouble();
            case 1 -> slot instanceof CallTemplate.Slot.Size || random.nextBoolean() ? 1 : 0;
            default -> positions[i] + 0.15 * random.nextGaussian();
          };
      positions[i] = Math.max(0, Math.min(1, moved));
    }
    boolean sameSeed = positions.length > 0 && random.nextBoolean();
    return make(parent.template(), positions, sameSeed ? parent.seed() : seed(random));
  }

  /** Changes the input itself, which reaches shapes that no generator makes. */
  Optional<Candidate> edit(Candidate parent, Random random) {
    byte[] input = parent.made().input().bytes();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      input = inputs.format().orElseThrow().edit(input, random.nextLong()).orElse(input);
    }
    String origin = parent.made().origin().replace(EDITED, "") + EDITED;
    return Optional.of(Content.of(input))
        .filter(trials::allowed)
        .map(edited -> new Inputs.Made(edited, origin))
        .map(made -> new Candidate(parent.template(), parent.positions(), parent.seed(), made));
  }

  private Optional<Candidate> make(int template, double[] positions, int seed) {
    Optional<Inputs.Made> made =
        template == FORMAT
            ? inputs.fromFormat(new Random(seed), positions[0])
            : Optional.of(inputs.fromCall(inputs.templates().get(template), positions, seed));
    return made.map(input -> new Candidate(template, positions, seed, input));
  }

  private static int seed(Random random) {
    return random.nextInt(Integer.MAX_VALUE);
  }
}
