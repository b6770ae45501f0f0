package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Graph;
import dev.gauntlet.format.Statement.Repeat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A direction in which an input can lose or gain a run: a string of free length, or a count with
 * the rows, columns, elements and rounds that it counts and the coordinates that it bounds.
 */
final class Axis {
  final Field field;
  private final int[] rowSlopes;
  private final int[] columnSlopes;

  /** By field id, the coordinate of the first position; -1 if the field is no coordinate. */
  private final int[] origins;

  private final boolean hasCoordinates;
  private final boolean isUsed;

  private Axis(Field field, Declaration declaration) {
    this.field = field;
    List<Field> fields = declaration.fields();
    rowSlopes = fields.stream().mapToInt(f -> Linear.slope(f.rows(), field)).toArray();
    columnSlopes =
        fields.stream()
            .mapToInt(f -> f.columns().exact() ? Linear.slope(f.columns().low(), field) : 0)
            .toArray();
    origins = fields.stream().mapToInt(f -> origin(f, declaration)).toArray();
    hasCoordinates = Arrays.stream(origins).anyMatch(origin -> origin >= 0);
    isUsed =
        hasCoordinates
            || Arrays.stream(rowSlopes).anyMatch(slope -> slope > 0)
            || Arrays.stream(columnSlopes).anyMatch(slope -> slope > 0)
            || declaration.repeats().stream().anyMatch(r -> Linear.slope(r.count(), field) > 0)
            || (field.shape() == Field.Shape.STRING && !field.columns().exact());
  }

  static List<Axis> all(Declaration declaration) {
    return declaration.fields().stream()
        .map(field -> new Axis(field, declaration))
        .filter(axis -> axis.isUsed)
        .toList();
  }

  boolean hasCoordinates() {
    return hasCoordinates;
  }

  boolean bounds(Field coordinate) {
    return origins[coordinate.id()] >= 0;
  }

  /** The position that a coordinate points at. */
  long position(Field coordinate, long value) {
    return value - origins[coordinate.id()];
  }

  /** The number of positions in a frame: 0 if the axis is not that frame's, or too long to walk. */
  int length(Frame frame) {
    if (frame.block.id() != field.block()) {
      return 0;
    }
    Value value = frame.get(field);
    long length = field.isInteger() ? value.scalar() : value.columns();
    return length < 0 || length > 1 << 29 ? 0 : (int) length;
  }

  /** How many positions can go before a constant lower bound is in the way. */
  int spare(Frame frame) {
    Range range = field.cell() instanceof Cell.Numeric number ? number.range() : field.columns();
    long least = range.low() instanceof Expr.Literal low ? Math.max(0, low.value()) : 0;
    return (int) Math.max(0, length(frame) - least);
  }

  void apply(Frame frame, Splice splice) {
    Value value = frame.get(field);
    if (field.isInteger()) {
      frame.set(field, Value.of(value.scalar() + splice.growth()));
      below(frame, splice, new ArrayList<>());
    } else {
      frame.set(field, Cells.select(value, new int[1], splice.positions(value.columns(), 1)));
    }
  }

  private void below(Frame frame, Splice splice, List<Frame> path) {
    path.add(frame);
    for (Field inner : frame.block.fields()) {
      Value value = frame.get(inner);
      if (!value.isNone() && value.alternative() < 0) {
        frame.set(inner, spliced(inner, value, splice));
      }
    }
    for (Repeat repeat : frame.block.repeats()) {
      List<Frame> rounds = frame.rounds(repeat);
      boolean onVertices = repeat.graph() != null && bounds(repeat.body().fields().get(0));
      int slope = onVertices ? 0 : Linear.slope(repeat.count(), field);
      if (slope > 0) {
        List<Frame> old = List.copyOf(rounds);
        rounds.clear();
        for (int position : splice.positions(old.size(), slope)) {
          rounds.add(
              splice.kind() == Splice.Kind.DOUBLE ? old.get(position).copy() : old.get(position));
        }
      }
      int before = rounds.size();
      if (splice.kind() == Splice.Kind.PRUNE && slope == 0) {
        rounds.removeIf(round -> pointsInto(round, splice));
      }
      for (Frame round : rounds) {
        below(round, splice, path);
      }
      if (onVertices && repeat.graph() != null && splice.kind() == Splice.Kind.DROP) {
        dropMerged(rounds, repeat.graph(), splice);
      }
      recount(repeat, before - rounds.size(), path);
    }
    path.remove(path.size() - 1);
  }

  private Value spliced(Field inner, Value value, Splice splice) {
    Value result = value;
    if (rowSlopes[inner.id()] > 0 || columnSlopes[inner.id()] > 0) {
      result =
          Cells.select(
              value,
              splice.positions(value.rows(), rowSlopes[inner.id()]),
              splice.positions(value.columns(), columnSlopes[inner.id()]));
    }
    if (!bounds(inner)) {
      return result;
    }
    int origin = origins[inner.id()];
    long[] cells = result.cells().clone();
    if (inner.distinct() && cells.length < value.cells().length) {
      // A permutation keeps its order when each value becomes its rank.
      long[] sorted = cells.clone();
      Arrays.sort(sorted);
      Arrays.setAll(cells, i -> origin + Arrays.binarySearch(sorted, cells[i]));
    } else {
      Arrays.setAll(cells, i -> origin + splice.follow(cells[i] - origin));
    }
    return result.with(cells);
  }

  private boolean pointsInto(Frame round, Splice splice) {
    for (Field inner : round.block.fields()) {
      if (bounds(inner)
          && inner.isInteger()
          && splice.covers(position(inner, round.get(inner).scalar()))) {
        return true;
      }
    }
    return false;
  }

  /** Merged vertices leave loops, and in a simple graph repeated edges. */
  private void dropMerged(List<Frame> edges, Graph graph, Splice splice) {
    Set<List<Long>> seen = new HashSet<>();
    edges.removeIf(
        edge -> {
          Field first = edge.block.fields().get(0);
          long a = edge.get(first).scalar();
          long b = edge.get(edge.block.fields().get(1)).scalar();
          if (a == b) {
            return position(first, a) == splice.follow(splice.from());
          }
          return graph.simple()
              && !seen.add(graph.directed() || a < b ? List.of(a, b) : List.of(b, a));
        });
  }

  private void recount(Repeat repeat, int dropped, List<Frame> path) {
    Linear count = dropped == 0 ? null : Linear.of(repeat.count());
    if (count == null || count.field().is(field)) {
      return;
    }
    for (Frame frame : path) {
      if (frame.block.id() == count.field().block()) {
        long now = frame.get(count.field()).scalar();
        frame.set(count.field(), Value.of(now - dropped / count.slope()));
      }
    }
  }

  /** A count that this one bounds, as in k: int 0..n with an array of k, is no coordinate. */
  private int origin(Field other, Declaration declaration) {
    if (!(other.cell() instanceof Cell.Numeric number)
        || Linear.slope(number.range().high(), field) != 1
        || declaration.repeats().stream().anyMatch(r -> r.count().mentions(other))
        || declaration.fields().stream().anyMatch(f -> f.columns().low().mentions(other))) {
      return -1;
    }
    boolean fromOne = number.range().low().equals(Expr.Literal.ONE);
    return fromOne || number.range().high() instanceof Expr.Scalar ? 1 : 0;
  }
}
