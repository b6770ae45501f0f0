package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.problem.CallTemplate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * A way to make valid inputs for a problem: its declared format, or a generator. Every source can
 * draw inputs. One that knows their structure can also shrink and edit them. The same random
 * numbers always give the same input. Implementations are thread-safe.
 */
interface InputSource {
  /**
   * A valid input.
   *
   * @param origin says in words where it came from
   */
  record Drawn(Content input, String origin) {}

  /**
   * How large the input of a stress case should be.
   *
   * @param size from 0 for the tiniest inputs to 1 for the bounds, on a logarithmic scale
   * @param growth from 0 at the first case to 1 once the cases have stopped growing
   */
  record CaseSize(boolean large, double size, double growth) {}

  /** Draws the input of a stress case. Returns empty if no valid input was found. */
  Optional<Drawn> draw(CaseSize size, Random random);

  /** The parameters that {@link #drawAt} takes. */
  List<CallTemplate.Slot> slots();

  /** Draws an input with each slot at a position from 0 to 1 in its range. */
  Optional<Drawn> drawAt(double[] positions, int seed);

  /** Positions at which each slot's value is uniform over its range. */
  double[] uniformPositions(Random random);

  /** Whether {@link #shrink} and {@link #edit} can change an input. */
  default boolean knowsStructure() {
    return false;
  }

  /** Returns the smallest valid input found that still fails. */
  default Content shrink(Content input, Predicate<Content> stillFails, BooleanSupplier stop) {
    return input;
  }

  /** Makes a few small random changes. Returns empty if the result is not valid. */
  default Optional<Content> edit(Content input, Random random) {
    return Optional.empty();
  }
}
