package dev.gauntlet.format.model;

import java.util.List;

/** A parsed format. The id of a field, index, aggregate, total or require is its list position. */
public record Declaration(
    Statement.Block root,
    List<Field> fields,
    List<Expr.Index> indexes,
    List<Expr.Aggregate> aggregates,
    List<Expr.Total> totals,
    List<Statement.Require> requires,
    List<Statement.Repeat> repeats) {}
