package dev.gauntlet.format.model;

import java.math.BigDecimal;
import java.util.List;

/** The type of one cell of a field. Every cell is stored as a long. */
public sealed interface CellType {
  /** The number of characters or words that a cell can hold, or 0 if it holds a number. */
  default int choices() {
    return 0;
  }

  /** The position of a character or word in the declaration, or -1. A number is its own rank. */
  default long rank(long cell) {
    return cell;
  }

  /** The inverse of {@link #rank}. */
  default long ofRank(long rank) {
    return rank;
  }

  /** The key by which cells are compared and sorted: a character's code, or else the cell. */
  default long order(long cell) {
    return cell;
  }

  /** The cell as an input spells it. */
  String text(long cell);

  /**
   * A number, stored times 10^places. An integer has 0 places.
   *
   * @param ranges it must be in one of these; those with a constant lower bound are in rising order
   */
  record Numeric(List<Range> ranges, int minPlaces, int places) implements CellType {
    public static Numeric integer(Range range) {
      return new Numeric(List.of(range), 0, 0);
    }

    /** From the start of the first range to the end of the last. */
    public Range range() {
      Range first = ranges.get(0);
      Range last = ranges.get(ranges.size() - 1);
      return ranges.size() == 1
          ? first
          : new Range(first.low(), last.high(), first.lowText(), last.highText());
    }

    @Override
    public String text(long cell) {
      if (places == 0) {
        return Long.toString(cell);
      }
      BigDecimal exact = BigDecimal.valueOf(cell, places).stripTrailingZeros();
      return exact.setScale(Math.max(minPlaces, exact.scale())).toPlainString();
    }
  }

  /** A character, stored as its code. Characters are written with no spaces between them. */
  record Alphabet(String source, String characters) implements CellType {
    @Override
    public int choices() {
      return characters.length();
    }

    @Override
    public long rank(long cell) {
      return cell == (char) cell ? characters.indexOf((int) cell) : -1;
    }

    @Override
    public long ofRank(long rank) {
      return characters.charAt((int) rank);
    }

    @Override
    public String text(long cell) {
      return Character.toString((int) cell);
    }
  }

  /**
   * One word of a list, stored as its position in the list.
   *
   * @param isCharacter whether it was declared as "char of", so that each word is one character
   */
  record Word(List<String> words, boolean isCharacter) implements CellType {
    @Override
    public long order(long cell) {
      return isCharacter ? text(cell).charAt(0) : cell;
    }

    @Override
    public int choices() {
      return words.size();
    }

    @Override
    public String text(long cell) {
      return words.get((int) cell);
    }
  }
}
