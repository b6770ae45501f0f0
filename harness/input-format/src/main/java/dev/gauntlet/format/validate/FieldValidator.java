package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Field.Shape;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Position;
import dev.gauntlet.format.model.Range;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and checks the value of one field, each time the field occurs in an input. */
final class FieldValidator {
  private static final int MAX_NUMBER_LENGTH = 40;

  final FieldCoverage reached;
  private final Field field;
  private final InputTokenizer tokens;
  private final StreamEnvironment env;
  private final StreamEnvironment.FieldState state;
  private final int maxWordLength;
  private @Nullable LongSet seen;

  /** The bounds of each range of a number, as evaluated for the current cell. */
  private final long[] lows;

  private final long[] highs;
  private long previous;
  private boolean isPresent;
  private long layers;
  private long layer;
  private long rows;
  private long row;
  private long column;
  private int alternative;
  private int firstLine;
  private int firstColumn;

  FieldValidator(Field field, InputTokenizer tokens, StreamEnvironment env) {
    this.field = field;
    this.tokens = tokens;
    this.env = env;
    state = env.state(field);
    reached = new FieldCoverage(field);
    lows = new long[reached.low.length];
    highs = new long[lows.length];
    List<String> words = field.type() instanceof CellType.Word w ? w.words() : field.alternatives();
    maxWordLength = words.stream().mapToInt(String::length).max().orElse(0);
  }

  /** Returns whether the field is present. Only for a grid does it also read the line ends. */
  boolean read() throws IOException {
    alternative = -1;
    rows = 0;
    column = 0;
    firstLine = tokens.line();
    firstColumn = tokens.column() == 1 ? 1 : tokens.column() + 1;
    isPresent = field.condition() == null || field.condition().eval(env) != 0;
    if (!isPresent) {
      state.begin(0, 0, 0);
      return false;
    }
    layers = field.layerCount().eval(env);
    rows = field.rows().eval(env);
    long min = field.columns().low().eval(env);
    long max = field.columns().high().eval(env);
    long smallest = Math.min(layers, Math.min(rows, max));
    if (smallest < 0) {
      throw tokens.rejectAt(tokens.column(), field.name() + " has the negative size " + smallest);
    }
    if (field.index() == null) {
      evaluateBounds();
    }
    seen = field.distinct() && !field.sorted() ? emptySet() : null;
    state.begin(layers, rows, max);
    env.countSteps(rows == 0 ? layers : 0);
    for (layer = 0; layer < layers; layer++) {
      for (row = 0; row < rows; row++) {
        readRow(min, max);
      }
      if (field.hasBlankLineAfterLayer(layer + 1 == layers) && !tokens.endLine()) {
        throw tokens.unexpected("a blank line after layer " + (layer + 1) + " of " + field.name());
      }
    }
    return true;
  }

  /** Takes the value of an integer that is on no line. Returns what is wrong with it, or "". */
  String assign(long value) {
    evaluateBounds();
    isPresent = true;
    state.begin(1, 1, 1);
    state.add(value);
    return isInBounds(value)
        ? ""
        : field.name() + " is " + value + ", " + boundsError(value < lows[0]);
  }

  /** An error at a cell of the last value. If spaces separate the cells, it points at the row. */
  InvalidInputException errorAt(Position at, String message) {
    long linesPerLayer = rows + (field.hasBlankLineAfterLayer(false) ? 1 : 0);
    long line = firstLine + (at.layer() - 1) * linesPerLayer + at.row() - 1;
    long offset = field.type() instanceof CellType.Alphabet ? at.column() - 1 : 0;
    return new InvalidInputException((int) line, firstColumn + (int) offset, message);
  }

  /** The last value that was read. The environment must be keeping the cells of this field. */
  FieldValue value() {
    if (!isPresent) {
      return FieldValue.NONE;
    }
    return field.shape() == Shape.SCALAR
        ? FieldValue.of(env.scalar(field))
        : new FieldValue((int) layers, (int) rows, (int) column, state.cells(), alternative);
  }

  private void evaluateBounds() {
    if (field.type() instanceof CellType.Numeric number) {
      for (int i = 0; i < lows.length; i++) {
        lows[i] = number.ranges().get(i).low().eval(env);
        highs[i] = number.ranges().get(i).high().eval(env);
      }
    }
  }

  private LongSet emptySet() {
    if (lows.length == 0) {
      return new LongSet(0, Math.max(255, reached.choices.length));
    }
    return lows.length == 1 && field.index() == null
        ? new LongSet(lows[0], highs[0])
        : new LongSet(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private void readRow(long min, long max) throws IOException {
    column = 0;
    if (field.literal()) {
      if (!tokens.takeLine(field.type().text(0))) {
        throw tokens.wrongLine(field.name());
      }
      reached.choices[0] = true;
    } else if (field.type() instanceof CellType.Alphabet alphabet) {
      characters(alphabet, min, max);
    } else {
      separatedCells(max);
    }
    if (field.shape() == Shape.GRID && !tokens.endLine()) {
      throw tokens.unexpected("the end of " + rowName() + " after " + width(max) + " cells");
    }
  }

  private void separatedCells(long count) throws IOException {
    for (; column < count; column++) {
      if (!tokens.next()) {
        throw tokens.missing(cellName());
      }
      if (field.index() != null) {
        field.index().assign(env, column);
        evaluateBounds();
      }
      long cell = field.type() instanceof CellType.Numeric number ? number(number) : word();
      String error = orderError(cell);
      if (!error.isEmpty()) {
        throw tokens.reject(error);
      }
      state.add(cell);
    }
  }

  private void characters(CellType.Alphabet alphabet, long min, long max) throws IOException {
    if (!tokens.next() && min > 0) {
      throw tokens.missing(rowName());
    }
    int start = tokens.column();
    if (!field.alternatives().isEmpty()) {
      String head = tokens.word(maxWordLength + 1).toString();
      alternative = field.alternatives().indexOf(head);
      if (alternative >= 0) {
        reached.choices[alphabet.choices() + alternative] = true;
        return;
      }
      for (int i = 0; i < head.length(); i++) {
        character(alphabet, head.charAt(i), start, max);
      }
    }
    for (int c = tokens.take(); c != InputTokenizer.END; c = tokens.take()) {
      character(alphabet, c, start, max);
    }
    if (column < min || column > max) {
      Range range = field.columns();
      String bound =
          column > max
              ? "above the maximum " + width(max)
              : "below the minimum " + Range.describe(range.lowText(), Long.toString(min));
      String rule = range.exact() ? "but must have length " + width(max) : bound;
      throw tokens.rejectAt(
          start + (int) Math.min(column, max), rowName() + " has length " + column + ", " + rule);
    }
    reached.shortest |= column == min;
    reached.longest |= column == max;
  }

  private void character(CellType.Alphabet alphabet, int c, int start, long max) {
    if (column < max) {
      int rank = (int) alphabet.rank(c);
      if (rank < 0) {
        String others = field.alternatives().isEmpty() ? "" : " or " + list(field.alternatives());
        throw tokens.rejectAt(
            start + (int) column,
            cellName() + " is " + show(c) + ", which is not in " + alphabet.source() + others);
      }
      String error = orderError(c);
      if (!error.isEmpty()) {
        throw tokens.rejectAt(start + (int) column, error);
      }
      reached.choices[rank] = true;
      state.add(c);
    }
    column++;
  }

  private long word() throws IOException {
    List<String> words = ((CellType.Word) field.type()).words();
    String word = tokens.word(maxWordLength + MAX_NUMBER_LENGTH).toString();
    int index = words.indexOf(word);
    if (index < 0) {
      String found = InputTokenizer.quote(word);
      throw tokens.reject(cellName() + " is " + found + ", which is not one of " + list(words));
    }
    reached.choices[index] = true;
    return index;
  }

  private long number(CellType.Numeric type) throws IOException {
    CharSequence text = tokens.word(MAX_NUMBER_LENGTH);
    String error = NumberSyntax.error(text, type);
    if (!error.isEmpty()) {
      throw tokens.reject(cellName() + " is " + InputTokenizer.quote(text) + ", which " + error);
    }
    long value;
    try {
      value = NumberSyntax.value(text, type.places());
    } catch (ArithmeticException | NumberFormatException e) {
      throw outOfBounds(text, text.charAt(0) == '-');
    }
    if (!isInBounds(value)) {
      throw outOfBounds(text, value < lows[0]);
    }
    return value;
  }

  /** Checks a number against its ranges, and records the bounds that it reaches. */
  private boolean isInBounds(long value) {
    boolean inside = false;
    for (int i = 0; i < lows.length; i++) {
      if (value >= lows[i] && value <= highs[i]) {
        inside = true;
        reached.low[i] |= value == lows[i];
        reached.high[i] |= value == highs[i];
      }
    }
    return inside;
  }

  private InvalidInputException outOfBounds(CharSequence text, boolean below) {
    String more = text.length() == MAX_NUMBER_LENGTH ? "..." : "";
    return tokens.reject(cellName() + " is " + text + more + ", " + boundsError(below));
  }

  private String boundsError(boolean below) {
    CellType.Numeric type = (CellType.Numeric) field.type();
    if (lows.length > 1) {
      return IntStream.range(0, lows.length)
          .mapToObj(i -> lows[i] == highs[i] ? "" + lows[i] : lows[i] + ".." + highs[i])
          .collect(Collectors.joining(" or ", "which is not ", ""));
    }
    return below
        ? "below the minimum " + Range.describe(type.range().lowText(), type.text(lows[0]))
        : "above the maximum " + Range.describe(type.range().highText(), type.text(highs[0]));
  }

  /** Compares a cell with the earlier cells. Returns what is wrong, or "" if nothing is. */
  private String orderError(long cell) {
    boolean followsInOrder = field.sorted() && layer + row + column > 0;
    long before = previous;
    previous = cell;
    if (followsInOrder && field.type().order(cell) < field.type().order(before)) {
      return brokenRule(cell, "after " + show(before), "sorted");
    }
    if (seen == null ? followsInOrder && field.distinct() && cell == before : !seen.add(cell)) {
      return brokenRule(cell, "again", "distinct");
    }
    if (field.symmetric() && column < row) {
      Position mirror = new Position(1, column + 1, row + 1);
      if (state.cellAt(mirror) != cell) {
        return brokenRule(
            cell,
            "and " + field.cellName(mirror) + " is " + show(state.cellAt(mirror)),
            "symmetric");
      }
    }
    return "";
  }

  private String brokenRule(long cell, String detail, String rule) {
    return cellName()
        + " is "
        + show(cell)
        + " "
        + detail
        + ", but "
        + field.name()
        + " must be "
        + rule;
  }

  String show(long cell) {
    String text = field.type().text(cell);
    return field.type() instanceof CellType.Numeric ? text : InputTokenizer.quote(text);
  }

  private String width(long max) {
    return Range.describe(field.columns().highText(), Long.toString(max));
  }

  private String rowName() {
    String owner = (field.layers() == null ? "" : "layer " + (layer + 1) + " of ") + field.name();
    return field.shape() == Shape.GRID ? "row " + (row + 1) + " of " + owner : owner;
  }

  private String cellName() {
    return field.cellName(new Position(layer + 1, row + 1, column + 1));
  }

  private static String list(List<String> words) {
    return "\"" + String.join("\" \"", words) + "\"";
  }
}
