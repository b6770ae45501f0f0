package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a declaration, with the block below it if it has one. */
sealed interface Statement {
  /** One line of the input, or the rows of one grid. */
  record Line(List<Field> fields) implements Statement {}

  record Require(int id, Expr condition, String text, Place place) implements Statement {}

  /**
   * An edge list is a repeat too: its body is one line whose first two fields are the ends.
   *
   * @param slot counts the repeats of the enclosing block
   */
  record Repeat(int slot, Expr count, Block body, @Nullable Graph graph) implements Statement {}

  record Block(int id, List<Statement> statements, List<Field> fields, List<Repeat> repeats) {}

  /** What an edge list must form. */
  record Graph(
      Range vertices, boolean simple, boolean connected, boolean directed, boolean acyclic) {}
}
