package dev.gauntlet.format.parse;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The symbol table of the parser: what has been declared, and which blocks are still open. */
final class SymbolTable {
  final List<Field> fields = new ArrayList<>();
  final List<Expr.Index> indexes = new ArrayList<>();
  final List<Expr.Aggregate> aggregates = new ArrayList<>();
  final List<Expr.Total> totals = new ArrayList<>();
  final List<Statement.Require> requires = new ArrayList<>();
  final List<Statement.Repeat> repeats = new ArrayList<>();
  private final List<Integer> parents = new ArrayList<>();
  private int current = -1;

  void open() {
    parents.add(current);
    current = parents.size() - 1;
  }

  void close() {
    current = parents.get(current);
  }

  int current() {
    return current;
  }

  boolean isOpen(int block) {
    return encloses(block, current);
  }

  /** A block encloses itself. */
  boolean encloses(int outer, int inner) {
    return inner == outer || (inner >= 0 && encloses(outer, parents.get(inner)));
  }

  /** The innermost open block that encloses the given one. */
  int openAround(int block) {
    return isOpen(block) ? block : openAround(parents.get(block));
  }

  int nextSlot() {
    return (int) fields.stream().filter(f -> f.block() == current).count();
  }

  /** The field with this name in an open block, or else the last one in a block that has ended. */
  Optional<Field> find(String name) {
    List<Field> named = fields.stream().filter(f -> f.name().equals(name)).toList();
    return named.stream()
        .filter(f -> isOpen(f.block()))
        .findAny()
        .or(() -> named.stream().reduce((a, b) -> b));
  }

  List<String> names() {
    return fields.stream().map(Field::name).filter(n -> !n.contains(" ")).distinct().toList();
  }

  Declaration toDeclaration(Statement.Block root) {
    return new Declaration(root, fields, indexes, aggregates, totals, requires, repeats);
  }
}
