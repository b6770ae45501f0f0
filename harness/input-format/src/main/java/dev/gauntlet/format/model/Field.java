package dev.gauntlet.format.model;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named rectangle of cells. A scalar is 1 x 1, and a string or an array is one row.
 *
 * @param id its position among all fields of the format
 * @param block the id of the block that declares it
 * @param slot its position among the fields of that block
 * @param alternatives the words that may replace a string
 * @param condition when the field is present; null means always
 */
public record Field(
    int id,
    int block,
    int slot,
    String name,
    Place place,
    Shape shape,
    CellType type,
    Expr rows,
    Range columns,
    boolean distinct,
    boolean sorted,
    List<String> alternatives,
    @Nullable Expr condition) {

  public enum Shape {
    SCALAR,
    STRING,
    ARRAY,
    GRID
  }

  public boolean isInteger() {
    return shape == Shape.SCALAR && type instanceof CellType.Numeric number && number.places() == 0;
  }

  /** The name of a cell in a message. Rows and columns count from 1. */
  public String cellName(long row, long column) {
    return switch (shape) {
      case SCALAR -> name;
      case STRING, ARRAY -> name + "[" + column + "]";
      case GRID -> name + "[" + row + "][" + column + "]";
    };
  }

  public boolean is(Field other) {
    return id == other.id;
  }
}
