package dev.gauntlet.generators;

/**
 * A program that prints one test input.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Generator.run(args, (parameters, rng, out) -> {
 *     int n = parameters.integer("n");
 *     out.line(n);
 *     out.line(Sequences.ints(rng, n, 1, 100));
 *   });
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Generator {
  void generate(Parameters parameters, Rng rng, Output out);

  /**
   * Runs a generator and flushes what it wrote to {@code System.out}.
   *
   * @throws IllegalArgumentException if a parameter is missing, malformed, repeated or never read
   */
  static void run(String[] args, Generator generator) {
    Parameters parameters = new Parameters(args);
    Output out = new Output(System.out);
    generator.generate(parameters, new Rng(parameters.longInteger("seed", 0)), out);
    parameters.requireAllRead();
    out.flush();
  }
}
