package dev.gauntlet.format.model;

import java.util.List;
import java.util.stream.Stream;

/** A parsed format. The id of an element of one of these lists is its position in the list. */
public record Declaration(
    Statement.Block root,
    List<Field> fields,
    List<Expr.Variable> variables,
    List<Expr.Index> indexes,
    List<Expr.Aggregate> aggregates,
    List<Expr.Total> totals,
    List<Statement.Require> requires,
    List<Statement.Repeat> repeats) {
  /** The rules of one kind, in the order of the declaration. */
  public <T extends Rule> Stream<T> rules(Class<T> kind) {
    return requires.stream().map(Statement.Require::rule).filter(kind::isInstance).map(kind::cast);
  }
}
