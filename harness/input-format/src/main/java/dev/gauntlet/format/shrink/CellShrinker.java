package dev.gauntlet.format.shrink;

import dev.gauntlet.format.generate.FieldUsage;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.shrink.ShrinkState.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Shrinks the values in the cells of an input, and keeps the sizes of its grids and arrays. */
final class CellShrinker {
  /** How many of the simplest characters or numbers are tried one by one in a cell. */
  private static final int SIMPLEST_TRIES = 6;

  private final ShrinkState state;
  private final List<Field> fields;
  private final List<FieldUsage> usages;

  CellShrinker(ShrinkState state) {
    this.state = state;
    fields = state.declaration.fields();
    usages = FieldUsage.all(state.declaration);
  }

  /**
   * Splits the cells of each field into chunks, and tries to reset each chunk to the simplest cell.
   * Returns whether smaller chunks are left to try.
   */
  boolean resetChunks(int parts) {
    boolean any = false;
    for (Field field : fields) {
      if (!usages.get(field.id()).isData()) {
        continue;
      }
      int count = cellsOf(field).length;
      int chunk = (count + parts - 1) / parts;
      for (int from = 0; chunk > 1 && from < count; from += chunk) {
        reset(field, from, from + chunk, false);
        if (field.shape() == Field.Shape.GRID) {
          reset(field, from, from + chunk, true);
        }
      }
      any |= chunk > 2;
    }
    return any;
  }

  /** Lowers all the numbers of each field at once, in ways that keep their order. */
  void rescale() {
    for (Field field : fields) {
      if (field.type() instanceof CellType.Numeric && cellsOf(field).length > 1) {
        long[] sorted = Arrays.stream(cellsOf(field)).sorted().distinct().toArray();
        long min = sorted[0];
        map(List.of(field), cell -> 1L + Arrays.binarySearch(sorted, cell));
        map(List.of(field), cell -> cell - min + 1);
        for (long divisor : new long[] {1000, 10, 2}) {
          boolean lowered = true;
          while (lowered) {
            lowered = map(List.of(field), cell -> cell / divisor);
          }
        }
      }
    }
  }

  /** Lowers each cell by itself. */
  void lowerCells() {
    for (int index = 0; index < state.frames().size(); index++) {
      for (Field field : state.frames().get(index).block.fields()) {
        int frame = index;
        for (int word = 0; word < field.alternatives().size(); word++) {
          FieldValue alternative = FieldValue.ofAlternative(word);
          if (!valueAt(state.frames(), index, field).isNone()) {
            state.attempt(frames -> frames.get(frame).set(field, alternative));
          }
        }
        for (int at = 0; at < valueAt(state.frames(), index, field).cells().length; at++) {
          int cell = at;
          long rank = field.type().rank(valueAt(state.frames(), index, field).cells()[at]);
          lower(field.type(), rank, to -> set(frame, field, cell, to));
        }
      }
    }
  }

  /** Replaces every occurrence of a letter, in both cases, or of a number by a simpler one. */
  void rename() {
    List<Field> texts = fields.stream().filter(f -> f.type() instanceof CellType.Alphabet).toList();
    TreeSet<Long> letters = new TreeSet<>();
    for (Field field : texts) {
      Arrays.stream(cellsOf(field))
          .filter(c -> Character.isLetter((int) c))
          .forEach(c -> letters.add(c | 32));
    }
    for (long letter : letters) {
      for (long simpler = 'a'; simpler < Math.min(letter, 'a' + (long) letters.size()); simpler++) {
        long to = simpler;
        if (map(texts, c -> (c | 32) == letter ? c - letter + to : c)) {
          break;
        }
      }
    }
    List<Field> numbers = fields.stream().filter(this::isNumericData).toList();

    long[] all = numbers.stream().flatMapToLong(f -> Arrays.stream(cellsOf(f))).sorted().toArray();
    for (int i = 1; i < all.length; i++) {
      if (all[i] == all[i - 1] && (i == 1 || all[i] != all[i - 2])) {
        lowerEverywhere(numbers, all[i]);
      }
    }
  }

  /** Every way to add or subtract 1 in one cell, as moves that can be combined with others. */
  List<Move> unitSteps() {
    List<Move> moves = new ArrayList<>();
    for (int index = 0; index < state.frames().size(); index++) {
      Frame frame = state.frames().get(index);
      for (Field field : frame.block.fields()) {
        if (isNumericData(field)) {
          long[] cells = frame.get(field).cells();
          for (int at = 0; at < cells.length; at++) {
            moves.add(set(index, field, at, cells[at] - 1));
            moves.add(set(index, field, at, cells[at] + 1));
          }
        }
      }
    }
    return moves;
  }

  private boolean isNumericData(Field field) {
    return field.type() instanceof CellType.Numeric && usages.get(field.id()).isData();
  }

  private void lowerEverywhere(List<Field> numbers, long value) {
    long[] now = {value};
    bisect(
        value,
        to -> {
          boolean kept = map(numbers, cell -> cell == now[0] ? to : cell);
          now[0] = kept ? to : now[0];
          return kept;
        });
  }

  private void lower(CellType type, long rank, LongFunction<Move> move) {
    if (type instanceof CellType.Numeric) {
      bisect(rank, to -> state.attempt(move.apply(to)));
      return;
    }
    for (int simpler = 0; simpler < Math.min(rank, SIMPLEST_TRIES); simpler++) {
      if (state.attempt(move.apply(type.ofRank(simpler)))) {
        return;
      }
    }
  }

  /** Tries the smallest numbers, and then bisects between them and the value. */
  private static void bisect(long value, LongPredicate accepts) {
    long sign = Long.signum(value);
    long good = Math.abs(Math.max(value, -Long.MAX_VALUE));
    for (long small = 0; small < Math.min(good, SIMPLEST_TRIES); small++) {
      if (accepts.test(sign * small)) {
        return;
      }
    }
    if (sign < 0 && accepts.test(good)) {
      return;
    }
    long bad = Math.min(good, SIMPLEST_TRIES) - 1;
    while (good - bad > 1) {
      long middle = bad + (good - bad) / 2;
      if (accepts.test(sign * middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
  }

  /** Resets consecutive cells of a field, counted through all frames by rows or by columns. */
  private void reset(Field field, int from, int to, boolean byColumns) {
    long zero = field.type().ofRank(0);
    state.attempt(
        frames -> {
          int passed = 0;
          for (Frame frame : frames) {
            FieldValue value = frame.get(field);
            int end = Math.min(to - passed, value.cells().length);
            if (Math.max(0, from - passed) < end) {
              long[] cells = value.cells().clone();
              for (int i = Math.max(0, from - passed); i < end; i++) {
                int rows = value.totalRows();
                cells[byColumns ? i % rows * value.columns() + i / rows : i] = zero;
              }
              frame.set(field, value.with(cells));
            }
            passed += value.cells().length;
          }
        });
  }

  private boolean map(List<Field> some, LongUnaryOperator change) {
    return state.attempt(
        frames -> {
          for (Frame frame : frames) {
            for (Field field : some) {
              FieldValue value = frame.get(field);
              if (value.cells().length > 0) {
                LongStream cells = Arrays.stream(value.cells());
                frame.set(field, value.with(cells.map(c -> mapCell(field, c, change)).toArray()));
              }
            }
          }
        });
  }

  private static long mapCell(Field field, long cell, LongUnaryOperator change) {
    long changed = change.applyAsLong(cell);
    boolean invalid = field.type() instanceof CellType.Alphabet && field.type().rank(changed) < 0;
    return invalid ? cell : changed;
  }

  private long[] cellsOf(Field field) {
    return state.frames().stream()
        .flatMapToLong(frame -> Arrays.stream(frame.get(field).cells()))
        .toArray();
  }

  /** An accepted candidate can have fewer frames, so the index may be past the end. */
  private static FieldValue valueAt(List<Frame> frames, int index, Field field) {
    return index < frames.size() ? frames.get(index).get(field) : FieldValue.NONE;
  }

  private static Move set(int index, Field field, int at, long cell) {
    return frames -> {
      FieldValue value = valueAt(frames, index, field);
      if (at < value.cells().length) {
        frames.get(index).set(field, value.with(at, cell));
      }
    };
  }
}
