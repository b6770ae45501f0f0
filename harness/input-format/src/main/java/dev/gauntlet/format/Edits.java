package dev.gauntlet.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Random changes to a document. They may leave it unfit: the fitter mends that afterwards. */
final class Edits {
  private static final Interval ANY = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  private static final List<Splice.Kind> DROPS =
      List.of(Splice.Kind.DROP, Splice.Kind.DROP, Splice.Kind.PRUNE, Splice.Kind.SLIDE);

  private final List<Field> fields;
  private final List<Axis> axes;

  Edits(Declaration declaration) {
    fields = declaration.fields();
    axes = Axis.all(declaration);
  }

  List<Axis> axes() {
    return axes;
  }

  void any(Frame document, Dice dice) {
    double roll = dice.fraction();
    if (roll < 0.25) {
      splice(
          document, dice, roll < 0.16 ? Splice.Kind.DOUBLE : dice.pick(DROPS), Integer.MAX_VALUE);
    } else if (roll < 0.32) {
      copyRounds(document, dice);
    } else {
      change(document, dice);
    }
  }

  /** Drops one position from some axis. */
  void drop(Frame document, Dice dice) {
    splice(document, dice, dice.pick(DROPS), 1);
  }

  /** Changes cells of one field, or of that field in a run of rounds. */
  void change(Frame document, Dice dice) {
    List<Frame> all = document.all();
    Field field = anyField(all, dice);
    // Most of an input is in its grids and arrays, so they get most of the changes.
    for (int i = 0; i < 4 && field.shape() == Field.Shape.SCALAR; i++) {
      Field other = anyField(all, dice);
      field = other.shape() == Field.Shape.SCALAR ? field : other;
    }
    List<Frame> frames = framesOf(document, field);
    if (frames.isEmpty()) {
      return;
    }
    if (field.shape() == Field.Shape.SCALAR) {
      long[] cells = new long[frames.size()];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = frames.get(i).get(field).scalar();
      }
      long[] changed = changed(field, Value.row(cells), dice).cells();
      for (int i = 0; i < cells.length; i++) {
        frames.get(i).set(field, Value.of(changed[i]));
      }
    } else {
      Frame frame = dice.pick(frames);
      Value value = frame.get(field);
      boolean anew = value.cells().length == 0 || dice.chance(field.columns().exact() ? 0.02 : 0.2);
      frame.set(field, anew ? Value.NONE : changed(field, value, dice));
    }
  }

  /** A field of a block that has a round, if there is such a field. */
  private Field anyField(List<Frame> all, Dice dice) {
    List<Field> present = (dice.chance(0.3) ? all.get(0) : dice.pick(all)).block.fields();
    return dice.pick(present.isEmpty() ? fields : present);
  }

  private void splice(Frame document, Dice dice, Splice.Kind kind, int longest) {
    for (int index : dice.permutation(axes.size())) {
      Axis axis = axes.get(index);
      List<Frame> frames = framesOf(document, axis.field);
      if (frames.isEmpty()) {
        continue;
      }
      Frame frame = dice.pick(frames);
      int most = kind == Splice.Kind.DOUBLE ? axis.length(frame) : axis.spare(frame);
      if (most > 0) {
        int count = dice.span(Math.min(longest, most));
        int from = dice.below(axis.length(frame) - count + 1);
        int into = from > 0 && dice.chance(0.5) ? from - 1 : from + count;
        axis.apply(frame, new Splice(kind, from, count, into));
        return;
      }
    }
  }

  /** Overwrites a run of rounds with copies of one, or reverses it. */
  private void copyRounds(Frame document, Dice dice) {
    List<List<Frame>> lists = new ArrayList<>();
    for (Frame frame : document.all()) {
      frame.block.repeats().stream()
          .map(frame::rounds)
          .filter(r -> r.size() > 1)
          .forEach(lists::add);
    }
    if (lists.isEmpty()) {
      change(document, dice);
      return;
    }
    List<Frame> rounds = dice.pick(lists);
    Frame source = dice.pick(rounds);
    int count = dice.span(rounds.size());
    int from = dice.below(rounds.size() - count + 1);
    if (dice.chance(0.7)) {
      rounds.subList(from, from + count).replaceAll(old -> source.copy());
    } else {
      Collections.reverse(rounds.subList(from, from + count));
    }
  }

  private static List<Frame> framesOf(Frame document, Field field) {
    List<Frame> frames = document.all();
    frames.removeIf(frame -> frame.block.id() != field.block() || frame.get(field).isNone());
    return frames;
  }

  /** Fills, sprinkles, copies, shifts or mirrors a rectangle, which is often a run or one cell. */
  private static Value changed(Field field, Value value, Dice dice) {
    long[] old = value.cells();
    long[] cells = old.clone();
    int columns = value.columns();
    boolean single = dice.chance(0.3);
    int height = single || dice.chance(0.25) ? 1 : dice.span(value.rows());
    int width = single || (height > 1 && dice.chance(0.3)) ? 1 : dice.span(columns);
    int corner = dice.below(value.rows() - height + 1) * columns + dice.below(columns - width + 1);
    int source = dice.below(value.rows() - height + 1) * columns + dice.below(columns - width + 1);
    long paint = another(field, old[corner], old, dice);
    double density = dice.fraction();
    int how = old.length == 1 ? 0 : dice.below(height * width == 1 ? 5 : 9);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        int step = row * columns + column;
        int at = corner + step;
        cells[at] =
            switch (how) {
              case 2 -> old[source + step];
              case 3 -> {
                cells[source + step] = old[at];
                yield old[source + step];
              }
              case 4 -> another(field, old[at], old, dice);
              case 5 -> dice.chance(density) ? paint : old[at];
              case 6 -> old[corner + row * columns + (column + 1) % width];
              case 7 -> old[corner + (row + 1) % height * columns + column];
              case 8 -> old[corner + (height - 1 - row) * columns + width - 1 - column];
              default -> paint;
            };
      }
    }
    return value.with(cells);
  }

  private static long another(Field field, long cell, long[] neighbours, Dice dice) {
    Cell type = field.cell();
    long seen = neighbours[dice.below(neighbours.length)];
    if (!(type instanceof Cell.Numeric number)) {
      if (seen != cell && dice.chance(0.5)) {
        return seen;
      }
      // The other case of a letter in use is the key to that door, or the door to that key.
      long partner = seen ^ ('a' - 'A');
      if (type instanceof Cell.Symbol
          && Character.isLetter((int) seen)
          && type.rank(partner) >= 0) {
        return partner;
      }
      int choices = dice.chance(0.6) ? Math.min(6, type.choices()) : type.choices();
      return type.ofRank(dice.below(choices));
    }
    Range range = number.range();
    long sign = dice.chance(0.5) ? 1 : -1;
    return switch (dice.below(8)) {
      case 0 -> seen;
      case 1 -> sign > 0 ? ANY.move(cell, cell) : cell / 2;
      case 2 -> dice.chance(0.6) ? Long.MAX_VALUE : Long.MIN_VALUE;
      case 3 ->
          range.low() instanceof Expr.Literal low && range.high() instanceof Expr.Literal high
              ? dice.between(low.value(), high.value())
              : ANY.around(cell, Math.abs(cell / 2) + 2).draw(dice);
      case 4 -> ANY.move(cell, sign * dice.span(16));
      default -> ANY.move(cell, sign);
    };
  }
}
