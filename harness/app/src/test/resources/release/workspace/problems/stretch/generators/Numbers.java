import dev.gauntlet.generators.Generator;
import dev.gauntlet.generators.Sequences;

/**
 * Prints n random numbers. All randomness comes from rng, so a call always gives the same input.
 */
public final class Numbers {
  public static void main(String[] args) {
    Generator.run(
        args,
        (parameters, rng, out) -> {
          int n = parameters.integer("n");
          int low = parameters.integer("low", -1_000_000_000);
          int high = parameters.integer("high", 1_000_000_000);
          out.line(n);
          out.line(Sequences.ints(rng, n, low, high));
        });
  }
}
