package dev.gauntlet.format;

import java.math.BigDecimal;
import java.util.List;

/** What one cell of a field may hold. Every cell is stored as a long. */
sealed interface Cell {
  /** How many characters or words there are to choose from; 0 for a number. */
  default int choices() {
    return 0;
  }

  /** The position of a character or word among the choices. A number stands for itself. */
  default long rank(long cell) {
    return cell;
  }

  default long ofRank(long rank) {
    return rank;
  }

  /** About how many bytes a cell takes at most, with its separator. */
  int width();

  /** A number, stored times 10^places. A whole number has no places. */
  record Numeric(Range range, int fewestPlaces, int places) implements Cell {
    @Override
    public int width() {
      return range.high() instanceof Expr.Literal high ? show(high.value()).length() + 1 : 7;
    }

    String show(long value) {
      if (places == 0) {
        return Long.toString(value);
      }
      BigDecimal exact = BigDecimal.valueOf(value, places).stripTrailingZeros();
      return exact.setScale(Math.max(fewestPlaces, exact.scale())).toPlainString();
    }
  }

  /** A character, stored as its code. */
  record Symbol(Alphabet alphabet) implements Cell {
    @Override
    public int choices() {
      return alphabet.size();
    }

    @Override
    public long rank(long cell) {
      return alphabet.rank(cell);
    }

    @Override
    public long ofRank(long rank) {
      return alphabet.at((int) rank);
    }

    @Override
    public int width() {
      return 1;
    }
  }

  /** One of some words, stored as its position among them. */
  record Word(List<String> words) implements Cell {
    @Override
    public int choices() {
      return words.size();
    }

    @Override
    public int width() {
      return words.stream().mapToInt(String::length).max().orElse(0) + 1;
    }
  }
}
