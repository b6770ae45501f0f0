package dev.gauntlet.format.parse;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The symbol table of the parser: what has been declared, and which blocks are still open. */
final class SymbolTable {
  /** An edge list, with its name (or "") and the id of the block that holds it. */
  record EdgeList(String name, Statement.Repeat repeat, Statement.Graph graph, int block) {}

  final List<EdgeList> edgeLists = new ArrayList<>();

  /** The names that an index range or a "for all" rule has bound, with what each stands for. */
  final Map<String, Expr> boundNames = new HashMap<>();

  final List<Field> fields = new ArrayList<>();
  final List<Expr.Index> indexes = new ArrayList<>();
  final List<Expr.Aggregate> aggregates = new ArrayList<>();
  final List<Expr.Total> totals = new ArrayList<>();
  final List<Statement.Require> requires = new ArrayList<>();
  final List<Statement.Repeat> repeats = new ArrayList<>();
  private final List<Expr.Variable> variables = new ArrayList<>();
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

  boolean isDeclared(String name) {
    return boundNames.containsKey(name) || find(name).filter(f -> isOpen(f.block())).isPresent();
  }

  List<String> names() {
    return Stream.concat(fields.stream().map(Field::name), boundNames.keySet().stream())
        .filter(name -> !name.contains(" "))
        .distinct()
        .toList();
  }

  Expr.Variable newVariable(String name) {
    Expr.Variable variable = new Expr.Variable(variables.size(), name);
    variables.add(variable);
    return variable;
  }

  Expr.Index newIndex(Field field, Expr layer, Expr row, Expr column) {
    Expr.Index index = new Expr.Index(indexes.size(), field, layer, row, column);
    indexes.add(index);
    return index;
  }

  Expr.Aggregate newAggregate(Expr.Aggregate.Kind kind, Field field, long wanted) {
    Expr.Aggregate aggregate = new Expr.Aggregate(aggregates.size(), kind, field, wanted);
    aggregates.add(aggregate);
    return aggregate;
  }

  Declaration toDeclaration(Statement.Block root) {
    return new Declaration(root, fields, variables, indexes, aggregates, totals, requires, repeats);
  }
}
