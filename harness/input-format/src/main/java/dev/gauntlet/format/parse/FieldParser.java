package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Field.Property;
import dev.gauntlet.format.model.Field.Shape;
import dev.gauntlet.format.model.IndexRange;
import dev.gauntlet.format.model.Range;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses the fields on one line, and declares each in the scope. */
final class FieldParser {
  private static final List<String> TYPES =
      List.of("int", "decimal", "char", "one of", "string", "array", "grid");
  private static final List<String> CELL_TYPES = TYPES.subList(0, 4);
  private static final Map<String, String> SUFFIX_USES =
      Map.of(
          "distinct",
              "It applies to a string, an array or a grid. For the rounds of a repeat, write: require distinct(x)",
          "sorted", "It applies to a string, an array or a grid.",
          "symmetric", "It applies to a grid of two dimensions.",
          "with", "It applies to a grid of three dimensions.",
          "or",
              "It applies to a string, as in 'string 1..9 of [a-z] or \"0\"', and to an int, as in 'int 0..6 or 9'.");

  private static final String GRID_EXAMPLE = "Write it like this: grid h x w of [.#]";
  private static final Range SINGLE = Range.exactly(Expr.Literal.ONE, "1");

  /** The shape and the sizes of a field, as far as its type states them. */
  private record Geometry(
      Shape shape, @Nullable Expr layers, Expr rows, Range columns, @Nullable IndexRange index) {
    static final Geometry SCALAR = row(Shape.SCALAR, SINGLE, null);

    static Geometry row(Shape shape, Range columns, @Nullable IndexRange index) {
      return new Geometry(shape, null, Expr.Literal.ONE, columns, index);
    }
  }

  /** What follows the type of a field. */
  private record Suffixes(
      Set<Property> properties,
      Field.@Nullable Layers layers,
      List<String> alternatives,
      @Nullable Expr condition) {
    static final Suffixes NONE = new Suffixes(Set.of(), null, List.of(), null);
  }

  private final LineScanner scanner;
  private final SymbolTable scope;
  private final TypeParser types;

  FieldParser(LineScanner scanner, SymbolTable scope) {
    this.scanner = scanner;
    this.scope = scope;
    this.types = new TypeParser(scanner, scope);
  }

  /** Parses the rest of the line, and returns the given fields followed by the new ones. */
  List<Field> fields(List<Field> before) {
    List<Field> fields = new ArrayList<>(before);
    while (fields.isEmpty() || scanner.take(",")) {
      int start = scanner.position();
      fields.add(field());
      if (fields.size() > 1 && fields.stream().anyMatch(f -> f.shape() == Shape.GRID)) {
        throw scanner.error(start, "a grid cannot share its line", "Give it a line of its own.");
      }
      if (fields.size() > 1 && mayBeEmpty(fields.get(fields.size() - 2))) {
        throw scanner.error(
            start, "nothing can follow a string that may be empty", "Start a new line here.");
      }
    }
    if (!scanner.atEnd()) {
      throw unexpectedAfter(fields.get(fields.size() - 1));
    }
    return List.copyOf(fields);
  }

  /** The error for text after a field, which names the reason if the text is a known suffix. */
  private BadInputException unexpectedAfter(Field field) {
    int start = scanner.position();
    String word = scanner.peekName();
    List<String> allowed = suffixesOf(field);
    if (allowed.contains(word)) {
      return scanner.error(
          start,
          "'" + word + "' is repeated or out of order",
          "Write each suffix once, in this order: " + String.join(", ", allowed) + ".");
    }
    if (SUFFIX_USES.containsKey(word)) {
      return scanner.error(
          start,
          "'" + word + "' does not apply to the type of " + field.name(),
          SUFFIX_USES.get(word));
    }
    String remedy = "After this type, only these may follow: " + String.join(", ", allowed) + ".";
    if (scanner.seesNameBefore(":")) {
      remedy = "Put a comma between the fields of one line.";
    } else if (!word.isEmpty() && Suggestions.nearest(word, allowed).isPresent()) {
      remedy = Suggestions.among(word, allowed);
    }
    return scanner.expected("',' or the end of the line", remedy);
  }

  private static List<String> suffixesOf(Field field) {
    List<String> suffixes = new ArrayList<>();
    if (field.type() instanceof CellType.Numeric number && number.places() == 0) {
      suffixes.add("or");
    }
    if (field.shape() != Shape.SCALAR) {
      suffixes.addAll(List.of("distinct", "sorted"));
    }
    if (field.shape() == Shape.GRID) {
      suffixes.add(field.layers() == null ? "symmetric" : "with");
    } else if (field.shape() == Shape.STRING) {
      suffixes.add("or");
    }
    suffixes.add("if");
    return suffixes;
  }

  /** Declares an integer that has no text of its own in the format, such as an end of an edge. */
  Field implicitInteger(String name, int start, Range range) {
    return declare(name, start, CellType.Numeric.integer(range), Geometry.SCALAR, Suffixes.NONE);
  }

  /** Declares a line of fixed text, which may be empty, and parses its condition. */
  Field literalLine(int start, String text) {
    String name = text.isEmpty() ? "a blank line" : "the line \"" + text + "\"";
    Suffixes suffixes = new Suffixes(Set.of(Property.LITERAL), null, List.of(), condition());
    scanner.expectEnd("Only a condition that starts with 'if' may follow.");
    return declare(name, start, new CellType.Word(List.of(text), false), Geometry.SCALAR, suffixes);
  }

  private Field field() {
    int start = scanner.position();
    String name = types.newName("the name of a field", "Write it like this: n: int 1..100");
    scanner.expect(":", "Write it like this: " + name + ": int 1..100");
    Geometry geometry = Geometry.SCALAR;
    CellType type;
    if (scanner.take("string")) {
      geometry = Geometry.row(Shape.STRING, types.range(true), null);
      scanner.expect("of", "Write it like this: string 1..100 of [a-z]");
      type = scanner.alphabet();
    } else if (scanner.take("array")) {
      geometry = array();
      scanner.expect("of", "Write it like this: array n of int 1..100");
      type = types.type(CELL_TYPES);
    } else if (scanner.take("grid")) {
      geometry = grid();
      scanner.expect("of", GRID_EXAMPLE);
      type = scanner.sees("[") ? scanner.alphabet() : types.type(CELL_TYPES);
    } else {
      type = types.type(TYPES);
    }
    if (geometry.index() != null) {
      scope.boundNames.remove(geometry.index().variable().name());
    }
    return declare(name, start, type, geometry, suffixes(geometry));
  }

  private Geometry array() {
    if (!scanner.seesNameBefore("in")) {
      return Geometry.row(Shape.ARRAY, types.size(), null);
    }
    IndexRange index = types.indexRange();
    String text = "the count of " + index.range().lowText() + ".." + index.range().highText();
    return Geometry.row(Shape.ARRAY, Range.exactly(index.count(), text), index);
  }

  private Geometry grid() {
    Range first = types.size();
    scanner.expect("x", GRID_EXAMPLE);
    Range second = types.size();
    return scanner.take("x")
        ? new Geometry(Shape.GRID, first.low(), second.low(), types.size(), null)
        : new Geometry(Shape.GRID, null, first.low(), second, null);
  }

  private Suffixes suffixes(Geometry geometry) {
    Set<Property> properties = EnumSet.noneOf(Property.class);
    // Both orders of "distinct" and "sorted" are accepted.
    for (Property property : List.of(Property.DISTINCT, Property.SORTED, Property.DISTINCT)) {
      if (geometry.shape() != Shape.SCALAR
          && scanner.take(property.name().toLowerCase(Locale.ROOT))) {
        properties.add(property);
      }
    }
    int start = scanner.position();
    if (geometry.shape() == Shape.GRID && geometry.layers() == null && scanner.take("symmetric")) {
      if (!geometry.rows().equals(geometry.columns().low())) {
        throw scanner.error(start, "a symmetric grid must be square", "Write: grid n x n");
      }
      if (!properties.isEmpty()) {
        throw scanner.error(
            start, "a symmetric grid cannot be distinct or sorted", "Remove one of the words.");
      }
      properties.add(Property.SYMMETRIC);
    }
    Field.Layers layers = geometry.layers() == null ? null : layers(geometry.layers());
    List<String> alternatives = new ArrayList<>();
    while (geometry.shape() == Shape.STRING && scanner.take("or")) {
      types.words(alternatives);
    }
    return new Suffixes(properties, layers, List.copyOf(alternatives), condition());
  }

  private Field.Layers layers(Expr count) {
    int start = scanner.position();
    if (!scanner.take("with")) {
      return new Field.Layers(count, false, false);
    }
    if (scanner.takeAll("a", "blank", "line", "after", "each", "layer")) {
      return new Field.Layers(count, true, true);
    }
    if (scanner.takeAll("a", "blank", "line", "between", "layers")) {
      return new Field.Layers(count, true, false);
    }
    throw scanner.error(
        start,
        "this does not say where the blank lines are",
        "Write 'with a blank line after each layer' or 'with a blank line between layers'.");
  }

  private @Nullable Expr condition() {
    return scanner.take("if") ? new ExprParser(scanner, scope).condition() : null;
  }

  private Field declare(
      String name, int start, CellType type, Geometry geometry, Suffixes suffixes) {
    Field field =
        new Field(
            scope.fields.size(),
            scope.current(),
            scope.nextSlot(),
            name,
            scanner.place(start),
            geometry.shape(),
            type,
            geometry.rows(),
            geometry.columns(),
            suffixes.layers(),
            geometry.index(),
            suffixes.properties(),
            suffixes.alternatives(),
            suffixes.condition());
    scope.fields.add(field);
    return field;
  }

  private static boolean mayBeEmpty(Field field) {
    return field.shape() == Shape.STRING
        && field.columns().low() instanceof Expr.Literal low
        && low.value() <= 0;
  }
}
