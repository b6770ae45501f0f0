package dev.gauntlet.grade.result;

import dev.gauntlet.format.InputGrid;
import java.util.List;

/**
 * A small input on which a submission fails.
 *
 * @param shrunk false if time ran out at once, so that this is still the test itself
 * @param grids the parts of the input that are worth drawing
 */
public record Counterexample(
    String test,
    boolean shrunk,
    String verdict,
    String input,
    String expected,
    String actual,
    String message,
    List<InputGrid> grids) {

  public Counterexample {
    grids = List.copyOf(grids);
  }

  public boolean shownAt(Disclosure level) {
    return level.shows(
        shrunk || test.startsWith("sample/") ? Disclosure.COUNTEREXAMPLE : Disclosure.EVERYTHING);
  }
}
