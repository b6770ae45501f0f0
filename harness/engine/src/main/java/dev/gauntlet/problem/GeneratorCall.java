package dev.gauntlet.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A generator and its arguments.
 *
 * @param generator the name of its file
 * @param seeded whether the generator is given a seed
 */
public record GeneratorCall(String generator, List<String> arguments, boolean seeded) {
  public static final String SEED = "{seed}";
  private static final Pattern BARE_FLAG = Pattern.compile("--?[A-Za-z][^=]*");

  public GeneratorCall {
    arguments = List.copyOf(arguments);
  }

  public GeneratorCall(String generator, List<String> arguments) {
    this(generator, arguments, true);
  }

  /** A call that gets exactly these arguments, and so always makes the same input. */
  public static GeneratorCall withoutSeed(String generator, List<String> arguments) {
    return new GeneratorCall(generator, arguments, false);
  }

  /**
   * Returns the arguments with the seed in place of {@code {seed}}, or else as {@code seed=N}. That
   * goes last, but before any final flags, because testlib takes the word after a flag as its
   * value.
   */
  public List<String> arguments(int seed) {
    List<String> words = new ArrayList<>();
    boolean placed = false;
    for (String argument : arguments) {
      placed |= argument.contains(SEED) || argument.startsWith("seed=");
      words.add(argument.replace(SEED, Integer.toString(seed)));
    }
    if (seeded && !placed) {
      int end = words.size();
      while (end > 0 && BARE_FLAG.matcher(words.get(end - 1)).matches()) {
        end--;
      }
      words.add(end, "seed=" + seed);
    }
    return words;
  }

  public String name() {
    int dot = generator.lastIndexOf('.');
    return dot > 0 ? generator.substring(0, dot) : generator;
  }

  public String describe(int seed) {
    return seeded ? name() + " " + String.join(" ", arguments(seed)) : toString();
  }

  /** The seeds and names of tests are derived from this text, so its form must not change. */
  @Override
  public String toString() {
    return (name() + " " + String.join(" ", arguments)).strip();
  }
}
