package dev.gauntlet.format;

import java.util.Arrays;
import java.util.List;

/**
 * Random values for one input. Each field keeps one style throughout the input and the styles
 * differ between inputs, because most bugs need a lopsided input that uniform noise never gives.
 */
final class Swarm implements Filler {
  private enum Style {
    TINY,
    SCALED,
    UNIFORM,
    BOUNDS,
    NEAR_TOP,
    REPEATED
  }

  private static final List<Style> STYLES =
      List.of(
          Style.TINY,
          Style.TINY,
          Style.TINY,
          Style.SCALED,
          Style.SCALED,
          Style.SCALED,
          Style.UNIFORM,
          Style.UNIFORM,
          Style.BOUNDS,
          Style.NEAR_TOP,
          Style.REPEATED);
  private static final int LETTERS = 26;

  /** Up to size 0.4 a narrow range grows as if it were this wide, so that it gets to about 10. */
  private static final long NARROWEST = 250;

  private final List<Role> roles;
  private final Dice dice;
  private final double size;
  private final long salt;
  private final Palette[] palettes;
  private int[] letters = {};
  private int letterCount;

  Swarm(List<Role> roles, Dice dice, double size) {
    this.roles = roles;
    this.dice = dice;
    this.size = size;
    salt = dice.next();
    palettes = new Palette[roles.size()];
  }

  @Override
  public Value fill(Field field, int rows, Interval columns, Interval cells, long allowance) {
    Role role = roles.get(field.id());
    if (role.kind() != Role.Kind.DATA) {
      return Value.of(size(field, role, cells, allowance));
    }
    if (field.shape() == Field.Shape.SCALAR) {
      boolean numeric = field.cell() instanceof Cell.Numeric;
      return Value.of(numeric ? number(field, cells) : palette(field).draw(dice));
    }
    boolean free = columns.width() > 0;
    if (free && !field.alternatives().isEmpty() && dice.chance(0.4)) {
      return Value.standIn(dice.below(field.alternatives().size()));
    }
    int width = (int) (free ? length(columns, allowance, 1) : columns.low());
    if (field.distinct() && free && dice.chance(0.8)) {
      return someOfPalette(field, columns);
    }
    return new Value(rows, width, cells(field, rows, width, cells), -1);
  }

  private long[] cells(Field field, int rows, int width, Interval bounds) {
    long[] cells = new long[rows * width];
    Palette palette = field.cell() instanceof Cell.Numeric ? null : palette(field);
    double smear = !field.distinct() && dice.chance(0.2) ? dice.fraction() * 0.9 : 0;
    for (int i = 0; i < cells.length; i++) {
      if (smear > 0 && i > 0 && dice.chance(smear)) {
        cells[i] = cells[i >= width && dice.chance(0.5) ? i - width : i - 1];
      } else {
        cells[i] =
            palette == null ? number(field, bounds) : field.cell().ofRank(palette.draw(dice));
      }
    }
    if (rows == 1 && dice.chance(0.15)) {
      long[] rising = Cells.conform(field, Value.row(cells), bounds).cells().clone();
      Arrays.sort(rising);
      boolean falling = dice.chance(0.5);
      Arrays.setAll(cells, i -> rising[falling ? width - 1 - i : i]);
    }
    return cells;
  }

  /** Keys that fit the doors of this input; the fitter replaces any repeats. */
  private Value someOfPalette(Field field, Interval columns) {
    Palette palette = palette(field);
    int[] order = dice.permutation(palette.size());
    long[] cells = new long[(int) columns.clamp(dice.span(order.length))];
    Arrays.setAll(cells, i -> field.cell().ofRank(palette.at(order[i % order.length])));
    return Value.row(cells);
  }

  private long size(Field field, Role role, Interval bounds, long allowance) {
    if (role.kind() == Role.Kind.CASES) {
      long most = dice.chance(size * size) ? length(bounds, allowance, role.unit()) : 0;
      long few = dice.chance(size == 0 ? 0.9 : 0.55) ? 1 : 2 + dice.below(2);
      return bounds.clamp(dice.chance(0.5) ? Math.max(few, most) : Math.max(few, logUniform(most)));
    }
    if (role.kind() == Role.Kind.SIDE) {
      return length(bounds, (long) Math.sqrt((double) allowance / role.unit()), 1);
    }
    boolean narrow = isRelative(field) && bounds.width() <= 100 * size;
    return narrow ? bounds.draw(dice) : length(bounds, allowance, role.unit());
  }

  /** Mostly near the top of what the size allows, and sometimes anywhere below. */
  private long length(Interval bounds, long allowance, int unit) {
    long top = Math.min(bounds.move(bounds.low(), reach(bounds)), bounds.clamp(allowance / unit));
    double roll = dice.fraction();
    if (roll < 0.15 + 0.45 * size * size) {
      return top;
    }
    return dice.between(roll < 0.8 ? top - (top - bounds.low()) / 2 : bounds.low(), top);
  }

  private long logUniform(long most) {
    return most < 1 ? 0 : dice.span((int) Math.min(most, Integer.MAX_VALUE / 2));
  }

  /** How far above its lower bound a value may go at this size. */
  private long reach(Interval bounds) {
    double own = StrictMath.pow((double) bounds.width() + 1, size);
    double span = Math.max(own, StrictMath.pow(NARROWEST, Math.min(size, 0.4)));
    return (long) (span - 1 + dice.fraction());
  }

  private long number(Field field, Interval bounds) {
    long traits = Dice.mix(salt + field.id());
    Style style = STYLES.get((int) ((traits >>> 8) % STYLES.size()));
    if (isRelative(field) && (traits & 3) != 0) {
      style = Style.UNIFORM;
    }
    long simplest = bounds.clamp(0);
    int variety = 1 + (int) ((traits >>> 2) & 7);
    return switch (style) {
      case TINY -> bounds.around(simplest, variety).draw(dice);
      case SCALED -> {
        int bits = (int) (size * (Long.SIZE - Long.numberOfLeadingZeros(bounds.width())));
        yield bounds.around(simplest, Long.MAX_VALUE >>> (63 - Math.max(2, bits))).draw(dice);
      }
      case UNIFORM -> bounds.draw(dice);
      case BOUNDS ->
          bounds
              .around(dice.chance(0.5) ? bounds.low() : bounds.high(), dice.below(3) / 2)
              .draw(dice);
      case NEAR_TOP -> bounds.around(bounds.high(), variety - 1).draw(dice);
      case REPEATED -> bounds.draw(new Dice(traits + dice.below(1 + variety / 2)));
    };
  }

  private Palette palette(Field field) {
    if (letters.length == 0) {
      letters = dice.permutation(LETTERS);
      letterCount = dice.chance(0.05 + size * size / 2) ? 1 + dice.below(LETTERS) : dice.span(4);
      letterCount = dice.chance(0.02 + size * size / 5) ? LETTERS : letterCount;
    }
    if (palettes[field.id()] == null) {
      palettes[field.id()] = new Palette(field.cell(), letters, letterCount, dice);
    }
    return palettes[field.id()];
  }

  private static boolean isRelative(Field field) {
    return field.cell() instanceof Cell.Numeric number
        && !(number.range().high() instanceof Expr.Literal);
  }
}
