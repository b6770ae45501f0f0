package dev.gauntlet.format.model;

import dev.gauntlet.diagnostic.Place;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A named rectangle of cells. A scalar is 1 x 1, and a string or an array is one row.
 *
 * @param id its position among all fields of the format
 * @param block the id of the block that declares it
 * @param slot its position among the fields of that block
 * @param rows the number of rows, in each layer if there are layers
 * @param layers the third dimension of a grid, if it has one
 * @param index the index that the bounds of an array's elements can name, if it has one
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
    @Nullable Layers layers,
    @Nullable IndexRange index,
    Set<Property> properties,
    List<String> alternatives,
    @Nullable Expr condition) {

  public enum Shape {
    SCALAR,
    STRING,
    ARRAY,
    GRID
  }

  public enum Property {
    DISTINCT,
    SORTED,
    SYMMETRIC,
    /** The field is a line of fixed text, which is the only word of its type. */
    LITERAL
  }

  /** The layers of a three-dimensional grid, with the places where a blank line follows one. */
  public record Layers(Expr count, boolean blankBetween, boolean blankAfterLast) {}

  public boolean distinct() {
    return properties.contains(Property.DISTINCT);
  }

  public boolean sorted() {
    return properties.contains(Property.SORTED);
  }

  public boolean symmetric() {
    return properties.contains(Property.SYMMETRIC);
  }

  public boolean literal() {
    return properties.contains(Property.LITERAL);
  }

  public Expr layerCount() {
    return layers == null ? Expr.Literal.ONE : layers.count();
  }

  public boolean hasBlankLineAfterLayer(boolean isLast) {
    return layers != null && (isLast ? layers.blankAfterLast() : layers.blankBetween());
  }

  public boolean isInteger() {
    return shape == Shape.SCALAR && type instanceof CellType.Numeric number && number.places() == 0;
  }

  /** The name of a cell in a message. */
  public String cellName(Position at) {
    String layer = layers == null ? "" : "[" + at.layer() + "]";
    return switch (shape) {
      case SCALAR -> name;
      case STRING, ARRAY -> name + "[" + at.column() + "]";
      case GRID -> name + layer + "[" + at.row() + "][" + at.column() + "]";
    };
  }

  public ArithmeticException noSuchCell(Position at) {
    return new ArithmeticException(cellName(at) + " does not exist");
  }

  public boolean is(Field other) {
    return id == other.id;
  }
}
