package dev.gauntlet.grade.result;

import java.util.List;

/**
 * A small input on which a submission fails, shrunk from one of the tests.
 *
 * @param grids the parts of the input that are worth drawing
 */
public record Counterexample(
    String test, String verdict, String input, String expected, String actual, List<Grid> grids) {

  public Counterexample {
    grids = List.copyOf(grids);
  }

  /** Rows of cells, all of one length. */
  public record Grid(String name, List<List<String>> rows) {}
}
