package dev.gauntlet.format;

import java.util.Arrays;

/** Where the values come from that a document lacks. */
@FunctionalInterface
interface Filler {
  /** Fills with the simplest cell. */
  Filler PLAIN =
      (field, rows, columns, cells, allowance) -> {
        long[] filled = new long[rows * (int) columns.low()];
        Arrays.fill(filled, field.cell().ofRank(cells.clamp(0)));
        return new Value(rows, (int) columns.low(), filled, -1);
      };

  /**
   * A value within these bounds. It need not be distinct or sorted.
   *
   * @param cells the numbers or ranks to choose from
   * @param allowance about how many bytes this round of the field's block should take at most
   */
  Value fill(Field field, int rows, Interval columns, Interval cells, long allowance);
}
