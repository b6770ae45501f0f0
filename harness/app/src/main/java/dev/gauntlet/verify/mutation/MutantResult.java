package dev.gauntlet.verify.mutation;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.verdict.Counterexample;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What became of one mutant.
 *
 * @param place the line that changed, in its file on the disk
 * @param source the text of that line
 */
public record MutantResult(Place place, String source, String change, Outcome outcome) {
  public sealed interface Outcome {}

  /** It failed one of the problem's tests. */
  public record Killed(String test) implements Outcome {}

  /** The judge accepts it, yet in a fresh process it fails an input that the original passes. */
  public record Missed(Counterexample proof, Optional<Path> savedAs) implements Outcome {}

  /** No difference was found. It may be equivalent to the original. */
  public record Undecided() implements Outcome {}

  public String status() {
    if (outcome instanceof Killed) {
      return "killed";
    }
    return outcome instanceof Missed ? "missed" : "undecided";
  }

  MutantResult with(Outcome other) {
    return new MutantResult(place, source, change, other);
  }

  public static long count(List<MutantResult> fates, Class<? extends Outcome> kind) {
    return fates.stream().filter(fate -> kind.isInstance(fate.outcome())).count();
  }
}
