package dev.gauntlet.format;

import java.math.BigDecimal;
import java.util.List;

/** What one cell of a field may hold. Every cell is stored as a long. */
sealed interface Cell {
  /** A number, stored times 10^places. A whole number has no places. */
  record Numeric(Range range, int fewestPlaces, int places) implements Cell {
    String show(long value) {
      if (places == 0) {
        return Long.toString(value);
      }
      BigDecimal exact = BigDecimal.valueOf(value, places).stripTrailingZeros();
      return exact.setScale(Math.max(fewestPlaces, exact.scale())).toPlainString();
    }
  }

  /** A character, stored as its code. */
  record Symbol(Alphabet alphabet) implements Cell {}

  /** One of some words, stored as its position among them. */
  record Word(List<String> words) implements Cell {}
}
