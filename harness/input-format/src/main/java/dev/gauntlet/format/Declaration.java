package dev.gauntlet.format;

import java.util.List;

/** A parsed format. The id of each field, index, tally, total and require is its list position. */
record Declaration(
    Statement.Block root,
    List<Field> fields,
    List<Expr.Index> indexes,
    List<Expr.Tally> tallies,
    List<Expr.Total> totals,
    List<Statement.Require> requires,
    List<Statement.Repeat> repeats) {}
