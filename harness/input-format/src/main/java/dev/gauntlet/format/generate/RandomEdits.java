package dev.gauntlet.format.generate;

import dev.gauntlet.format.generate.Splice.Kind;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Range;
import java.util.Collections;
import java.util.List;

/** Random changes to a document. {@link StatementSolver} then fixes the rules that they break. */
public final class RandomEdits {
  private static final Interval ANY = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  private static final List<Kind> REMOVALS =
      List.of(Kind.REMOVE, Kind.REMOVE, Kind.REMOVE_LINES, Kind.REMOVE_ONLY);

  private final List<Field> fields;
  private final List<Dimension> dimensions;
  private final SeededRandom random;

  public RandomEdits(Declaration declaration, SeededRandom random) {
    this.random = random;
    fields = declaration.fields();
    dimensions = Dimension.all(declaration);
  }

  void applyAny(Frame document) {
    double roll = random.nextDouble();
    if (roll < 0.25) {
      splice(document, roll < 0.16 ? Kind.DUPLICATE : random.pick(REMOVALS), Integer.MAX_VALUE);
    } else if (roll < 0.32) {
      copyRounds(document);
    } else {
      change(document);
    }
  }

  /** Removes one position from a random dimension. */
  public void remove(Frame document) {
    splice(document, random.pick(REMOVALS), 1);
  }

  /** Changes some cells of one field, or a scalar field in consecutive rounds. */
  public void change(Frame document) {
    Field field = fieldToChange(document.all());

    List<Frame> frames = framesOf(document, field);
    if (frames.isEmpty()) {
      return;
    }
    if (field.shape() == Field.Shape.SCALAR) {
      long[] cells = frames.stream().mapToLong(frame -> frame.get(field).scalar()).toArray();

      long[] changed = changed(field, FieldValue.row(cells)).cells();
      for (int i = 0; i < cells.length; i++) {
        frames.get(i).set(field, FieldValue.of(changed[i]));
      }
    } else {
      Frame frame = random.pick(frames);
      FieldValue value = frame.get(field);
      boolean redraw =
          value.cells().length == 0 || random.chance(field.columns().exact() ? 0.02 : 0.2);
      frame.set(field, redraw ? FieldValue.NONE : changed(field, value));
    }
  }

  /** Most of an input is in its grids and arrays, so they get most of the changes. */
  private Field fieldToChange(List<Frame> all) {
    Field field = anyField(all);
    for (int i = 0; i < 4 && field.shape() == Field.Shape.SCALAR; i++) {
      Field other = anyField(all);
      field = other.shape() == Field.Shape.SCALAR ? field : other;
    }
    return field;
  }

  /** A random field, if possible from a block that has at least one round. */
  private Field anyField(List<Frame> all) {
    List<Field> present = (random.chance(0.3) ? all.get(0) : random.pick(all)).block.fields();
    return random.pick(present.isEmpty() ? fields : present);
  }

  private void splice(Frame document, Kind kind, int maxCount) {
    for (int index : random.permutation(dimensions.size())) {
      Dimension dimension = dimensions.get(index);
      List<Frame> frames = framesOf(document, dimension.field);
      if (frames.isEmpty()) {
        continue;
      }
      Frame frame = random.pick(frames);
      int max = kind == Kind.DUPLICATE ? dimension.length(frame) : dimension.removable(frame);
      if (max > 0) {
        int count = random.logUniform(Math.min(maxCount, max));
        int from = random.nextInt(dimension.length(frame) - count + 1);
        int into = from > 0 && random.chance(0.5) ? from - 1 : from + count;
        dimension.apply(frame, new Splice(kind, from, count, into));
        return;
      }
    }
  }

  /** Overwrites consecutive rounds with copies of one round, or reverses them. */
  private void copyRounds(Frame document) {
    List<List<Frame>> lists =
        document.all().stream()
            .flatMap(frame -> frame.block.repeats().stream().map(frame::rounds))
            .filter(rounds -> rounds.size() > 1)
            .toList();

    if (lists.isEmpty()) {
      change(document);
      return;
    }
    List<Frame> rounds = random.pick(lists);
    Frame source = random.pick(rounds);
    int count = random.logUniform(rounds.size());
    int from = random.nextInt(rounds.size() - count + 1);
    if (random.chance(0.7)) {
      rounds.subList(from, from + count).replaceAll(old -> source.copy());
    } else {
      Collections.reverse(rounds.subList(from, from + count));
    }
  }

  private static List<Frame> framesOf(Frame document, Field field) {
    return document.all().stream().filter(frame -> !frame.get(field).isNone()).toList();
  }

  /** Fills, partly fills, copies, swaps, shifts or mirrors a random rectangle of cells. */
  private FieldValue changed(Field field, FieldValue value) {
    long[] old = value.cells();
    long[] cells = old.clone();
    int columns = value.columns();
    boolean single = random.chance(0.3);
    int height = single || random.chance(0.25) ? 1 : random.logUniform(value.totalRows());
    int width = single || (height > 1 && random.chance(0.3)) ? 1 : random.logUniform(columns);
    int corner =
        random.nextInt(value.totalRows() - height + 1) * columns
            + random.nextInt(columns - width + 1);
    int source =
        random.nextInt(value.totalRows() - height + 1) * columns
            + random.nextInt(columns - width + 1);
    long fill = otherCell(field, old[corner], old);
    double density = random.nextDouble();
    int operation = old.length == 1 ? 0 : random.nextInt(height * width == 1 ? 5 : 9);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        int step = row * columns + column;
        int at = corner + step;
        cells[at] =
            switch (operation) {
              case 2 -> old[source + step];
              case 3 -> {
                cells[source + step] = old[at];
                yield old[source + step];
              }
              case 4 -> otherCell(field, old[at], old);
              case 5 -> random.chance(density) ? fill : old[at];
              case 6 -> old[corner + row * columns + (column + 1) % width];
              case 7 -> old[corner + (row + 1) % height * columns + column];
              case 8 -> old[corner + (height - 1 - row) * columns + width - 1 - column];
              default -> fill;
            };
      }
    }
    return value.with(cells);
  }

  private long otherCell(Field field, long cell, long[] neighbours) {
    CellType type = field.type();
    long seen = neighbours[random.nextInt(neighbours.length)];
    if (!(type instanceof CellType.Numeric number)) {
      if (seen != cell && random.chance(0.5)) {
        return seen;
      }
      // Problems often pair the two cases of a letter, such as a door and its key.
      long partner = seen ^ ('a' - 'A');
      if (type instanceof CellType.Alphabet
          && Character.isLetter((int) seen)
          && type.rank(partner) >= 0) {
        return partner;
      }
      int choices = random.chance(0.6) ? Math.min(6, type.choices()) : type.choices();
      return type.ofRank(random.nextInt(choices));
    }
    Range range = number.range();
    long sign = random.chance(0.5) ? 1 : -1;
    return switch (random.nextInt(8)) {
      case 0 -> seen;
      case 1 -> sign > 0 ? ANY.move(cell, cell) : cell / 2;
      case 2 -> random.chance(0.6) ? Long.MAX_VALUE : Long.MIN_VALUE;
      case 3 ->
          range.low() instanceof Expr.Literal low && range.high() instanceof Expr.Literal high
              ? random.between(low.value(), high.value())
              : ANY.around(cell, Math.abs(cell / 2) + 2).draw(random);
      case 4 -> ANY.move(cell, sign * random.logUniform(16));
      default -> ANY.move(cell, sign);
    };
  }
}
