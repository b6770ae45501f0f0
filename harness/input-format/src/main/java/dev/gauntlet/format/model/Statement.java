package dev.gauntlet.format.model;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of a declaration, with the block below it if it has one. */
public sealed interface Statement {
  /** One line of the input, or the rows of one grid. */
  record Line(List<Field> fields) implements Statement {}

  record Require(int id, Rule rule, String text, Place place) implements Statement {}

  /**
   * A repeated block. An edge list is a repeat with a graph: its body is one line whose first two
   * fields are the ends of the edge.
   *
   * @param slot its position among the repeats of the enclosing block
   * @param index the name of the round's number, if the repeat has one
   * @param until how the repeat ends, if the input does not state the count
   */
  record Repeat(
      int slot,
      Expr count,
      Block body,
      @Nullable Graph graph,
      @Nullable IndexRange index,
      @Nullable Until until)
      implements Statement {}

  /**
   * The end of a repeat whose count is not in the input.
   *
   * @param count a field that is on no line and holds the number of rounds, so that drawing and
   *     shrinking treat this repeat like any other
   * @param isBounded whether the format declares the range of the count
   * @param sentinel the line after the last round, or null if the rounds fill the rest of the input
   */
  record Until(Field count, boolean isBounded, @Nullable String sentinel) {}

  record Block(int id, List<Statement> statements, List<Field> fields, List<Repeat> repeats) {
    /** The require statements of this block, without those of the blocks inside it. */
    public Stream<Require> requires() {
      return statements.stream().filter(Require.class::isInstance).map(Require.class::cast);
    }
  }

  /** The rules for the graph that an edge list forms. */
  record Graph(
      Range vertices,
      boolean directed,
      boolean withoutLoops,
      boolean withoutRepeats,
      boolean connected,
      boolean stronglyConnected,
      boolean acyclic,
      boolean hasNamedEnds) {}
}
