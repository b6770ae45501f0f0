package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named rectangle of cells: a scalar is 1 x 1, and a string or an array is one row.
 *
 * @param id counts the fields of the whole format
 * @param block the id of the block that holds it
 * @param slot counts the fields of that block
 * @param alternatives the words that may stand in place of a string
 * @param condition when the field is present; null means always
 */
record Field(
    int id,
    int block,
    int slot,
    String name,
    Place place,
    Shape shape,
    Cell cell,
    Expr rows,
    Range columns,
    boolean distinct,
    boolean sorted,
    List<String> alternatives,
    @Nullable Expr condition) {

  enum Shape {
    SCALAR,
    STRING,
    ARRAY,
    GRID
  }

  boolean isInteger() {
    return shape == Shape.SCALAR && cell instanceof Cell.Numeric number && number.places() == 0;
  }

  /** Rows and columns count from 1. */
  String cellName(long row, long column) {
    return switch (shape) {
      case SCALAR -> name;
      case STRING, ARRAY -> name + "[" + column + "]";
      case GRID -> name + "[" + row + "][" + column + "]";
    };
  }

  boolean is(Field other) {
    return id == other.id;
  }
}
