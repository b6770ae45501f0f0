package dev.gauntlet.verify.mutation;

import dev.gauntlet.diagnostic.Place;
import java.util.List;

/**
 * The result of testing one mutant.
 *
 * @param place the changed line, in its file on disk
 * @param source the text of that line
 */
public record MutantResult(Place place, String source, String change, MutantStatus status) {
  public static long count(List<MutantResult> results, Class<? extends MutantStatus> status) {
    return results.stream().filter(result -> status.isInstance(result.status())).count();
  }
}
