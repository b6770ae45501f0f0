package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Field.Shape;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Range;
import java.io.IOException;
import java.util.List;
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
  private long low;
  private long high;
  private long previous;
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
    if (field.condition() != null && field.condition().eval(env) == 0) {
      state.begin(0);
      return false;
    }
    rows = field.rows().eval(env);
    long min = field.columns().low().eval(env);
    long max = field.columns().high().eval(env);
    if (rows < 0 || max < 0) {
      throw tokens.rejectAt(
          tokens.column(), field.name() + " has the negative size " + Math.min(rows, max));
    }
    low = 0;
    high = Math.max(255, reached.choices.length);
    if (field.type() instanceof CellType.Numeric number) {
      low = number.range().low().eval(env);
      high = number.range().high().eval(env);
    }
    seen = field.distinct() && !field.sorted() ? new LongSet(low, high) : null;
    state.begin(max);
    for (row = 0; row < rows; row++) {
      column = 0;
      if (field.type() instanceof CellType.Alphabet alphabet) {
        characters(alphabet, min, max);
      } else {
        separatedCells(max);
      }
      if (field.shape() == Shape.GRID && !tokens.endLine()) {
        throw tokens.unexpected("the end of " + rowName() + " after " + width(max) + " cells");
      }
    }
    return true;
  }

  /** An error at a cell of the last value. If spaces separate the cells, it points at the row. */
  InvalidInputException errorAt(long atRow, long atColumn, String message) {
    long offset = field.type() instanceof CellType.Alphabet ? atColumn - 1 : 0;
    return new InvalidInputException(
        firstLine + (int) atRow - 1, firstColumn + (int) offset, message);
  }

  /** The last value that was read. The environment must have been told to keep all cells. */
  FieldValue value() {
    if (field.shape() == Shape.SCALAR) {
      return FieldValue.of(env.scalar(field));
    }
    return new FieldValue((int) rows, (int) column, state.cells(), alternative);
  }

  private void separatedCells(long count) throws IOException {
    for (; column < count; column++) {
      if (!tokens.next()) {
        throw tokens.missing(cellName());
      }
      long cell = field.type() instanceof CellType.Numeric number ? number(number) : word();
      if (!isInOrder(cell)) {
        throw tokens.reject(orderError(cell));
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
      if (!isInOrder(c)) {
        throw tokens.rejectAt(start + (int) column, orderError(c));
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
      throw outOfBounds(type, text, text.charAt(0) == '-');
    }
    if (value < low || value > high) {
      throw outOfBounds(type, text, value < low);
    }
    reached.low |= value == low;
    reached.high |= value == high;
    return value;
  }

  private InvalidInputException outOfBounds(
      CellType.Numeric type, CharSequence text, boolean below) {
    String bound =
        below
            ? "below the minimum " + Range.describe(type.range().lowText(), type.text(low))
            : "above the maximum " + Range.describe(type.range().highText(), type.text(high));
    String more = text.length() == MAX_NUMBER_LENGTH ? "..." : "";
    return tokens.reject(cellName() + " is " + text + more + ", " + bound);
  }

  private boolean isInOrder(long cell) {
    if (!field.sorted()) {
      return seen == null || seen.add(cell);
    }
    if (row + column > 0 && (isBelowPrevious(cell) || (cell == previous && field.distinct()))) {
      return false;
    }
    previous = cell;
    return true;
  }

  private boolean isBelowPrevious(long cell) {
    return field.type().order(cell) < field.type().order(previous);
  }

  private String orderError(long cell) {
    String rule =
        field.sorted() && isBelowPrevious(cell)
            ? " after " + show(previous) + ", but " + field.name() + " must be sorted"
            : " again, but " + field.name() + " must be distinct";
    return cellName() + " is " + show(cell) + rule;
  }

  String show(long cell) {
    String text = field.type().text(cell);
    return field.type() instanceof CellType.Numeric ? text : InputTokenizer.quote(text);
  }

  private String width(long max) {
    return Range.describe(field.columns().highText(), Long.toString(max));
  }

  private String rowName() {
    return field.shape() == Shape.GRID ? "row " + (row + 1) + " of " + field.name() : field.name();
  }

  private String cellName() {
    return field.cellName(row + 1, column + 1);
  }

  private static String list(List<String> words) {
    return "\"" + String.join("\" \"", words) + "\"";
  }
}
