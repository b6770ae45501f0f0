package dev.gauntlet.format;

import dev.gauntlet.format.Field.Shape;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and checks the values of one field, each time that the input comes to it. */
final class FieldReader {
  private static final int LONGEST_NUMBER = 40;

  final Reached reached;
  private final Field field;
  private final Tokens tokens;
  private final Memory memory;
  private final Memory.Trace trace;
  private final int longestWord;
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

  FieldReader(Field field, Tokens tokens, Memory memory) {
    this.field = field;
    this.tokens = tokens;
    this.memory = memory;
    trace = memory.trace(field);
    reached = new Reached(field);
    int longest = 0;
    for (String word : field.cell() instanceof Cell.Word w ? w.words() : field.alternatives()) {
      longest = Math.max(longest, word.length());
    }
    longestWord = longest;
  }

  /** Whether the field was present. A grid ends its own lines. */
  boolean read() throws IOException {
    alternative = -1;
    rows = 0;
    column = 0;
    firstLine = tokens.line();
    firstColumn = tokens.column() == 1 ? 1 : tokens.column() + 1;
    if (field.condition() != null && field.condition().eval(memory) == 0) {
      trace.begin(0);
      return false;
    }
    rows = field.rows().eval(memory);
    long fewest = field.columns().low().eval(memory);
    long most = field.columns().high().eval(memory);
    if (rows < 0 || most < 0) {
      throw tokens.rejectAt(
          tokens.column(), field.name() + " has the negative size " + Math.min(rows, most));
    }
    low = 0;
    high = Math.max(255, reached.choices.length);
    if (field.cell() instanceof Cell.Numeric number) {
      low = number.range().low().eval(memory);
      high = number.range().high().eval(memory);
    }
    seen = field.distinct() && !field.sorted() ? new LongSet(low, high) : null;
    trace.begin(most);
    for (row = 0; row < rows; row++) {
      column = 0;
      if (field.cell() instanceof Cell.Symbol symbol) {
        characters(symbol.alphabet(), fewest, most);
      } else {
        separated(most);
      }
      if (field.shape() == Shape.GRID && !tokens.endLine()) {
        throw tokens.surplus("the end of " + rowName() + " after " + width(most) + " cells");
      }
    }
    return true;
  }

  /** Blames a cell of what was last read; among separated cells, the start of its row. */
  Violation blame(long atRow, long atColumn, String message) {
    long offset = field.cell() instanceof Cell.Symbol ? atColumn - 1 : 0;
    return new Violation(firstLine + (int) atRow - 1, firstColumn + (int) offset, message);
  }

  /** What was last read, if the memory keeps everything. */
  Value value() {
    if (field.shape() == Shape.SCALAR) {
      return Value.of(memory.scalar(field));
    }
    return new Value((int) rows, (int) column, trace.cells(), alternative);
  }

  private void separated(long count) throws IOException {
    for (; column < count; column++) {
      if (!tokens.next()) {
        throw tokens.missing(cellName());
      }
      long cell = field.cell() instanceof Cell.Numeric number ? number(number) : word();
      if (!isInOrder(cell)) {
        throw tokens.reject(disorder(cell));
      }
      trace.add(cell);
    }
  }

  private void characters(Alphabet alphabet, long fewest, long most) throws IOException {
    if (!tokens.next() && fewest > 0) {
      throw tokens.missing(rowName());
    }
    int start = tokens.column();
    if (!field.alternatives().isEmpty()) {
      String head = tokens.word(longestWord + 1).toString();
      alternative = field.alternatives().indexOf(head);
      if (alternative >= 0) {
        reached.choices[alphabet.size() + alternative] = true;
        return;
      }
      for (int i = 0; i < head.length(); i++) {
        character(alphabet, head.charAt(i), start, most);
      }
    }
    for (int c = tokens.take(); c != Tokens.END; c = tokens.take()) {
      character(alphabet, c, start, most);
    }
    if (column < fewest || column > most) {
      Range range = field.columns();
      String bound =
          column > most
              ? "above the maximum " + width(most)
              : "below the minimum " + Range.describe(range.lowText(), Long.toString(fewest));
      throw tokens.rejectAt(
          start + (int) Math.min(column, most),
          rowName()
              + " has length "
              + column
              + (range.exact() ? ", but must have length " + width(most) : ", " + bound));
    }
    reached.shortest |= column == fewest;
    reached.longest |= column == most;
  }

  private void character(Alphabet alphabet, int c, int start, long most) {
    if (column < most) {
      int rank = alphabet.rank(c);
      if (rank < 0) {
        String others = field.alternatives().isEmpty() ? "" : " or " + list(field.alternatives());
        throw tokens.rejectAt(
            start + (int) column,
            cellName() + " is " + show(c) + ", which is not in " + alphabet + others);
      }
      if (!isInOrder(c)) {
        throw tokens.rejectAt(start + (int) column, disorder(c));
      }
      reached.choices[rank] = true;
      trace.add(c);
    }
    column++;
  }

  private long word() throws IOException {
    List<String> words = ((Cell.Word) field.cell()).words();
    String word = tokens.word(longestWord + LONGEST_NUMBER).toString();
    int index = words.indexOf(word);
    if (index < 0) {
      throw tokens.reject(
          cellName() + " is " + Tokens.quote(word) + ", which is not one of " + list(words));
    }
    reached.choices[index] = true;
    return index;
  }

  private long number(Cell.Numeric type) throws IOException {
    CharSequence text = tokens.word(LONGEST_NUMBER);
    String flaw = Numerals.flaw(text, type);
    if (!flaw.isEmpty()) {
      throw tokens.reject(cellName() + " is " + Tokens.quote(text) + ", which " + flaw);
    }
    long value;
    try {
      value = Numerals.value(text, type.places());
    } catch (ArithmeticException e) {
      throw beyond(type, text, text.charAt(0) == '-');
    }
    if (value < low || value > high) {
      throw beyond(type, text, value < low);
    }
    reached.low |= value == low;
    reached.high |= value == high;
    return value;
  }

  private Tokens.Rejected beyond(Cell.Numeric type, CharSequence text, boolean below) {
    String bound =
        below
            ? "below the minimum " + Range.describe(type.range().lowText(), type.show(low))
            : "above the maximum " + Range.describe(type.range().highText(), type.show(high));
    String more = text.length() == LONGEST_NUMBER ? "..." : "";
    return tokens.reject(cellName() + " is " + text + more + ", " + bound);
  }

  private boolean isInOrder(long cell) {
    if (!field.sorted()) {
      return seen == null || seen.add(cell);
    }
    if (row + column > 0 && (cell < previous || (cell == previous && field.distinct()))) {
      return false;
    }
    previous = cell;
    return true;
  }

  private String disorder(long cell) {
    String rule =
        field.sorted() && cell < previous
            ? " after " + show(previous) + ", but " + field.name() + " must be sorted"
            : " again, but " + field.name() + " must be distinct";
    return cellName() + " is " + show(cell) + rule;
  }

  String show(long cell) {
    if (field.cell() instanceof Cell.Numeric number) {
      return number.show(cell);
    }
    return Tokens.quote(
        field.cell() instanceof Cell.Word word
            ? word.words().get((int) cell)
            : String.valueOf((char) cell));
  }

  private String width(long most) {
    return Range.describe(field.columns().highText(), Long.toString(most));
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
