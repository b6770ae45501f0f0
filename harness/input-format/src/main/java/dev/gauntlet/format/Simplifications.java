package dev.gauntlet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** The shrinking moves that keep an input's shape and make its cells simpler. */
final class Simplifications {
  /** How many of the simplest characters or numbers are tried in a cell, one by one. */
  private static final int SIMPLEST = 6;

  private final Descent descent;
  private final List<Field> fields;
  private final List<Role> roles;

  Simplifications(Descent descent) {
    this.descent = descent;
    fields = descent.declaration.fields();
    roles = Role.all(descent.declaration);
  }

  /** Tries each of so many blocks of each field as its simplest cell; false if none is larger. */
  boolean blocks(int parts) {
    boolean any = false;
    for (Field field : fields) {
      if (roles.get(field.id()).kind() != Role.Kind.DATA) {
        continue;
      }
      int count = cellsOf(field).length;
      int chunk = (count + parts - 1) / parts;
      for (int from = 0; chunk > 1 && from < count; from += chunk) {
        blank(field, from, from + chunk, false);
        if (field.shape() == Field.Shape.GRID) {
          blank(field, from, from + chunk, true);
        }
      }
      any |= chunk > 2;
    }
    return any;
  }

  /** Lowers all the numbers of each field at once, in ways that keep their order. */
  void rescale() {
    for (Field field : fields) {
      if (field.cell() instanceof Cell.Numeric && cellsOf(field).length > 1) {
        long[] sorted = Arrays.stream(cellsOf(field)).sorted().distinct().toArray();
        long least = sorted[0];
        map(List.of(field), cell -> 1L + Arrays.binarySearch(sorted, cell));
        map(List.of(field), cell -> cell - least + 1);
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
  void cells() {
    for (int index = 0; index < descent.frames().size(); index++) {
      for (Field field : descent.frames().get(index).block.fields()) {
        int frame = index;
        for (int word = 0; word < field.alternatives().size(); word++) {
          Value standIn = Value.standIn(word);
          if (!valueAt(index, field).isNone()) {
            descent.attempt(frames -> frames.get(frame).set(field, standIn));
          }
        }
        for (int at = 0; at < valueAt(index, field).cells().length; at++) {
          int cell = at;
          long rank = field.cell().rank(valueAt(index, field).cells()[at]);
          lower(field.cell(), rank, to -> set(frame, field, cell, to));
        }
      }
    }
  }

  /** Replaces a letter, in both cases, or a number wherever it stands. */
  void rename() {
    List<Field> texts = fields.stream().filter(f -> f.cell() instanceof Cell.Symbol).toList();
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
    List<Field> numbers =
        fields.stream()
            .filter(
                f -> f.cell() instanceof Cell.Numeric && roles.get(f.id()).kind() == Role.Kind.DATA)
            .toList();
    long[] all = numbers.stream().flatMapToLong(f -> Arrays.stream(cellsOf(f))).sorted().toArray();
    for (int i = 1; i < all.length; i++) {
      if (all[i] == all[i - 1] && (i == 1 || all[i] != all[i - 2])) {
        lowerEverywhere(numbers, all[i]);
      }
    }
  }

  /** Every step of one up or down in a number, as moves that can be combined with others. */
  List<Consumer<List<Frame>>> nudges() {
    List<Consumer<List<Frame>>> moves = new ArrayList<>();
    for (int index = 0; index < descent.frames().size(); index++) {
      Frame frame = descent.frames().get(index);
      for (Field field : frame.block.fields()) {
        if (field.cell() instanceof Cell.Numeric
            && roles.get(field.id()).kind() == Role.Kind.DATA) {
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

  private void lower(Cell type, long rank, LongFunction<Consumer<List<Frame>>> move) {
    if (type instanceof Cell.Numeric) {
      bisect(rank, to -> descent.attempt(move.apply(to)));
      return;
    }
    for (int simpler = 0; simpler < Math.min(rank, SIMPLEST); simpler++) {
      if (descent.attempt(move.apply(type.ofRank(simpler)))) {
        return;
      }
    }
  }

  /** Tries the smallest numbers, then halves the gap to the value. */
  private static void bisect(long value, LongPredicate accepts) {
    long sign = Long.signum(value);
    long good = Math.abs(Math.max(value, -Long.MAX_VALUE));
    for (long small = 0; small < Math.min(good, SIMPLEST); small++) {
      if (accepts.test(sign * small)) {
        return;
      }
    }
    if (sign < 0 && accepts.test(good)) {
      return;
    }
    long bad = Math.min(good, SIMPLEST) - 1;
    while (good - bad > 1) {
      long middle = bad + (good - bad) / 2;
      if (accepts.test(sign * middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
  }

  /** Blanks a run of a field's cells, counted through all frames, by rows or by columns. */
  private void blank(Field field, int from, int to, boolean byColumns) {
    long blank = field.cell().ofRank(0);
    descent.attempt(
        frames -> {
          int passed = 0;
          for (Frame frame : frames) {
            Value value = frame.block.id() == field.block() ? frame.get(field) : Value.NONE;
            int end = Math.min(to - passed, value.cells().length);
            if (Math.max(0, from - passed) < end) {
              long[] cells = value.cells().clone();
              for (int i = Math.max(0, from - passed); i < end; i++) {
                cells[byColumns ? i % value.rows() * value.columns() + i / value.rows() : i] =
                    blank;
              }
              frame.set(field, value.with(cells));
            }
            passed += value.cells().length;
          }
        });
  }

  private boolean map(List<Field> some, LongUnaryOperator change) {
    return descent.attempt(
        frames -> {
          for (Frame frame : frames) {
            for (Field field : some) {
              Value value = frame.block.id() == field.block() ? frame.get(field) : Value.NONE;
              if (value.cells().length > 0) {
                long[] cells = value.cells().clone();
                for (int i = 0; i < cells.length; i++) {
                  long changed = change.applyAsLong(cells[i]);
                  boolean foreign =
                      field.cell() instanceof Cell.Symbol && field.cell().rank(changed) < 0;
                  cells[i] = foreign ? cells[i] : changed;
                }
                frame.set(field, value.with(cells));
              }
            }
          }
        });
  }

  private long[] cellsOf(Field field) {
    return descent.frames().stream()
        .filter(frame -> frame.block.id() == field.block())
        .flatMapToLong(frame -> Arrays.stream(frame.get(field).cells()))
        .toArray();
  }

  /** A repair can take frames away while a pass is going over them. */
  private Value valueAt(int index, Field field) {
    return valueAt(descent.frames(), index, field);
  }

  private static Value valueAt(List<Frame> frames, int index, Field field) {
    boolean there = index < frames.size() && frames.get(index).block.id() == field.block();
    return there ? frames.get(index).get(field) : Value.NONE;
  }

  private static Consumer<List<Frame>> set(int index, Field field, int at, long cell) {
    return frames -> {
      Value value = valueAt(frames, index, field);
      if (at < value.cells().length) {
        frames.get(index).set(field, value.with(at, cell));
      }
    };
  }
}
