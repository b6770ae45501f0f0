package dev.gauntlet.format.model;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a declaration, with the block below it if it has one. */
public sealed interface Statement {
  /** One line of the input, or the rows of one grid. */
  record Line(List<Field> fields) implements Statement {}

  record Require(int id, Expr condition, String text, Place place) implements Statement {}

  /**
   * A repeated block. An edge list is a repeat with a graph: its body is one line whose first two
   * fields are the ends of the edge.
   *
   * @param slot its position among the repeats of the enclosing block
   */
  record Repeat(int slot, Expr count, Block body, @Nullable Graph graph) implements Statement {}

  record Block(int id, List<Statement> statements, List<Field> fields, List<Repeat> repeats) {}

  /** The rules for the graph that an edge list forms. */
  record Graph(
      Range vertices, boolean simple, boolean connected, boolean directed, boolean acyclic) {}
}
