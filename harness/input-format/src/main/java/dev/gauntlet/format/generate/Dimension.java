package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Statement.Graph;
import dev.gauntlet.format.model.Statement.Repeat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One dimension along which an input can shrink or grow. It is either a string of variable length,
 * or a count together with the rows, columns, elements and rounds that it counts. A field whose
 * upper bound is that count is a coordinate: it points at one of the positions.
 */
public final class Dimension {
  final Field field;
  private final int[] layerSlopes;
  private final int[] rowSlopes;
  private final int[] columnSlopes;

  /** By field id, the coordinate of the first position, or -1 if the field is not a coordinate. */
  private final int[] origins;

  private final boolean isUsed;

  private Dimension(Field field, Declaration declaration) {
    this.field = field;
    List<Field> fields = declaration.fields();
    layerSlopes = fields.stream().mapToInt(f -> LinearExpr.slope(f.layerCount(), field)).toArray();
    rowSlopes = fields.stream().mapToInt(f -> LinearExpr.slope(f.rows(), field)).toArray();
    columnSlopes =
        fields.stream()
            .mapToInt(f -> f.columns().exact() ? LinearExpr.slope(f.columns().low(), field) : 0)
            .toArray();
    origins = fields.stream().mapToInt(f -> origin(f, declaration)).toArray();

    isUsed =
        hasCoordinates()
            || fields.stream().anyMatch(this::resizes)
            || declaration.repeats().stream().anyMatch(r -> LinearExpr.slope(r.count(), field) > 0)
            || (field.shape() == Field.Shape.STRING && !field.columns().exact());
  }

  public static List<Dimension> all(Declaration declaration) {
    return declaration.fields().stream()
        .map(field -> new Dimension(field, declaration))
        .filter(dimension -> dimension.isUsed)
        .toList();
  }

  public boolean hasCoordinates() {
    return Arrays.stream(origins).anyMatch(origin -> origin >= 0);
  }

  public boolean bounds(Field coordinate) {
    return origins[coordinate.id()] >= 0;
  }

  /** The position that a coordinate points at. */
  public long position(Field coordinate, long value) {
    return value - origins[coordinate.id()];
  }

  /** The number of positions, or 0 if the frame is of another block or there are too many. */
  public int length(Frame frame) {

    FieldValue value = frame.get(field);
    long length = field.isInteger() ? value.scalar() : value.columns();
    return length < 0 || length > 1 << 29 ? 0 : (int) length;
  }

  /** How many positions can be removed before the count reaches its constant lower bound. */
  public int removable(Frame frame) {
    Range range =
        field.type() instanceof CellType.Numeric number ? number.range() : field.columns();
    long min = range.low() instanceof Expr.Literal low ? Math.max(0, low.value()) : 0;
    return (int) Math.max(0, length(frame) - min);
  }

  /** Applies a splice to the count and to everything that depends on it. */
  public void apply(Frame frame, Splice splice) {
    FieldValue value = frame.get(field);
    if (field.isInteger()) {
      frame.set(field, FieldValue.of(value.scalar() + splice.growth()));
      applyInside(frame, splice, new ArrayList<>());
    } else {
      frame.set(field, value.select(new int[1], new int[1], splice.positions(value.columns(), 1)));
    }
  }

  private void applyInside(Frame frame, Splice splice, List<Frame> path) {
    path.add(frame);
    for (Field inner : frame.block.fields()) {
      FieldValue value = frame.get(inner);
      if (!value.isNone() && value.alternative() < 0) {
        frame.set(inner, spliced(inner, value, splice));
      }
    }
    for (Repeat repeat : frame.block.repeats()) {
      List<Frame> rounds = frame.rounds(repeat);
      boolean onVertices = repeat.graph() != null && bounds(repeat.body().fields().get(0));
      int slope = onVertices ? 0 : LinearExpr.slope(repeat.count(), field);
      if (slope > 0) {
        List<Frame> old = List.copyOf(rounds);
        rounds.clear();
        for (int position : splice.positions(old.size(), slope)) {
          Frame round = old.get(position);
          rounds.add(splice.kind() == Splice.Kind.DUPLICATE ? round.copy() : round);
        }
      }
      int before = rounds.size();
      if (splice.kind() == Splice.Kind.REMOVE_LINES && slope == 0) {
        rounds.removeIf(round -> pointsInto(round, splice));
      }
      for (Frame round : rounds) {
        applyInside(round, splice, path);
      }
      if (onVertices && repeat.graph() != null && splice.kind() == Splice.Kind.REMOVE) {
        removeMergedEdges(rounds, repeat.graph(), splice);
      }
      recount(repeat, before - rounds.size(), path);
    }
    path.remove(path.size() - 1);
  }

  private boolean resizes(Field other) {
    return layerSlopes[other.id()] + rowSlopes[other.id()] + columnSlopes[other.id()] > 0;
  }

  private FieldValue spliced(Field inner, FieldValue value, Splice splice) {
    FieldValue result = value;
    if (resizes(inner)) {
      result =
          value.select(
              splice.positions(value.layers(), layerSlopes[inner.id()]),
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
    return round.block.fields().stream()
        .filter(inner -> bounds(inner) && inner.isInteger())
        .anyMatch(inner -> splice.covers(position(inner, round.get(inner).scalar())));
  }

  /** Removes the loops that merging vertices made, and repeated edges if they are forbidden. */
  private void removeMergedEdges(List<Frame> edges, Graph graph, Splice splice) {
    Set<List<Long>> seen = new HashSet<>();
    edges.removeIf(
        edge -> {
          Field first = edge.block.fields().get(0);
          long a = edge.get(first).scalar();
          long b = edge.get(edge.block.fields().get(1)).scalar();
          if (a == b) {
            return position(first, a) == splice.follow(splice.from());
          }
          return graph.withoutRepeats()
              && !seen.add(graph.directed() || a < b ? List.of(a, b) : List.of(b, a));
        });
  }

  /** Lowers the count of a repeat that has lost rounds, if another field holds that count. */
  private void recount(Repeat repeat, int removed, List<Frame> path) {
    LinearExpr count = removed == 0 ? null : LinearExpr.of(repeat.count());
    if (count == null || count.field().is(field)) {
      return;
    }
    for (Frame frame : path) {
      if (frame.block.id() == count.field().block()) {
        long now = frame.get(count.field()).scalar();
        frame.set(count.field(), FieldValue.of(now - removed / count.slope()));
      }
    }
  }

  /** A field that is itself a count, like k in "k: int 0..n, array k", is not a coordinate. */
  private int origin(Field other, Declaration declaration) {
    if (!(other.type() instanceof CellType.Numeric number)
        || LinearExpr.slope(number.range().high(), field) != 1
        || declaration.repeats().stream().anyMatch(r -> r.count().mentions(other))
        || declaration.fields().stream().anyMatch(f -> f.columns().low().mentions(other))) {
      return -1;
    }
    boolean fromOne = number.range().low().equals(Expr.Literal.ONE);
    return fromOne || number.range().high() instanceof Expr.Scalar ? 1 : 0;
  }
}
