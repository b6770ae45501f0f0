package dev.gauntlet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What has been declared so far, and which blocks are still open. */
final class Scope {
  final List<Field> fields = new ArrayList<>();
  final List<Expr.Index> indexes = new ArrayList<>();
  final List<Expr.Tally> tallies = new ArrayList<>();
  final List<Expr.Total> totals = new ArrayList<>();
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

  int openAround(int block) {
    return isOpen(block) ? block : openAround(parents.get(block));
  }

  int nextSlot() {
    return (int) fields.stream().filter(f -> f.block() == current).count();
  }

  /** The latest field of that name, in an open block if there is one. */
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
}
