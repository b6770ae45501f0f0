package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Position;
import dev.gauntlet.format.model.Rule;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The environment of an input that is read as a stream. It keeps only what expressions need. If the
 * indices of a cell are known before its field is read, it keeps that cell alone; otherwise it
 * keeps the whole field.
 */
final class StreamEnvironment extends Environment {
  /** What is kept of the latest value of one field. */
  final class FieldState {
    private final Expr.Aggregate[] aggregates;
    private final Expr.Index[] knownIndexes;
    private final boolean keepsCells;
    private @Nullable LongList cells;
    private long layers;
    private long rows;
    private long columns;
    private long count;
    private long last;

    private FieldState(Declaration declaration, Field field, boolean keepAll) {
      aggregates =
          declaration.aggregates().stream()
              .filter(a -> a.field().is(field))
              .toArray(Expr.Aggregate[]::new);
      List<Expr.Index> indexes =
          declaration.indexes().stream().filter(i -> i.field().is(field)).toList();
      knownIndexes =
          indexes.stream().filter(StreamEnvironment::isKnownBeforeField).toArray(Expr.Index[]::new);
      keepsCells =
          keepAll || isNeededWhole(declaration, field) || knownIndexes.length < indexes.size();
    }

    /** Starts a new value. For a string, whose length is not known yet, pass the maximum. */
    void begin(long layerCount, long rowCount, long width) {
      layers = layerCount;
      rows = rowCount;
      columns = width;
      count = 0;
      last = 0;
      cells = keepsCells ? new LongList() : null;
      for (Expr.Aggregate aggregate : aggregates) {
        results[aggregate.id()] = 0;
      }
      for (Expr.Index index : knownIndexes) {
        try {
          indexedOffsets[index.id()] = offset(index.position(StreamEnvironment.this));

        } catch (ArithmeticException e) {
          // The expression with this index reports the error, if it is ever evaluated.
          indexedOffsets[index.id()] = -1;
        }
      }
    }

    void add(long cell) {
      for (Expr.Aggregate aggregate : aggregates) {
        results[aggregate.id()] = aggregate.accumulate(results[aggregate.id()], cell, count == 0);
      }
      for (Expr.Index index : knownIndexes) {
        if (indexedOffsets[index.id()] == count) {
          indexedCells[index.id()] = cell;
        }
      }
      if (cells != null) {
        cells.add(cell);
      }
      last = cell;
      count++;
    }

    long[] cells() {
      return cells == null ? new long[0] : cells.toArray();
    }

    /** A cell that has been read. The field must be one that is kept whole. */
    long cellAt(Position at) {
      return Objects.requireNonNull(cells).get((int) offset(at));
    }

    private long offset(Position at) {
      return at.offset(layers, rows, columns);
    }
  }

  private static final long MAX_STEPS = 1_000_000_000;

  private final FieldState[] states;
  private final long[] results;
  private final long[] indexedOffsets;
  private final long[] indexedCells;

  StreamEnvironment(Declaration declaration, boolean keepAll) {
    super(declaration, MAX_STEPS);
    results = new long[declaration.aggregates().size()];
    indexedOffsets = new long[declaration.indexes().size()];
    indexedCells = new long[indexedOffsets.length];
    states = new FieldState[declaration.fields().size()];
    for (Field field : declaration.fields()) {
      states[field.id()] = new FieldState(declaration, field, keepAll);
    }
  }

  FieldState state(Field field) {
    return states[field.id()];
  }

  @Override
  public long scalar(Field field) {
    return state(field).last;
  }

  @Override
  public long cell(Expr.Index index, Position at) {
    FieldState state = state(index.field());
    long offset = state.offset(at);
    if (offset < 0 || offset >= state.count) {
      throw index.field().noSuchCell(at);
    }
    return state.cells == null ? indexedCells[index.id()] : state.cells.get((int) offset);
  }

  @Override
  public long aggregate(Expr.Aggregate aggregate) {
    return results[aggregate.id()];
  }

  private static boolean isKnownBeforeField(Expr.Index index) {
    Predicate<Expr> later =
        e ->
            e instanceof Expr.Total
                || e instanceof Expr.Variable
                || (e instanceof Expr.Read read && read.field().id() >= index.field().id());
    return index.parts().stream().noneMatch(part -> part.contains(later));
  }

  private static boolean isNeededWhole(Declaration declaration, Field field) {
    return field.symmetric()
        || declaration.rules(Rule.GridPath.class).anyMatch(path -> path.grid().is(field))
        || declaration
            .rules(Rule.Distinct.class)
            .anyMatch(rule -> rule.fields().stream().anyMatch(field::is));
  }
}
