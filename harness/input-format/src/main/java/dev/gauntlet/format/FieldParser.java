package dev.gauntlet.format;

import dev.gauntlet.format.Field.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Parses the fields on one line, and declares each in the scope. */
final class FieldParser {
  private static final List<String> TYPES =
      List.of("int", "decimal", "char", "one of", "string", "array", "grid");
  private static final List<String> RESERVED = List.of("and", "or", "not", "of", "if");
  private static final Range SINGLE = Range.exactly(Expr.Literal.ONE, "1");
  private static final int MAX_PLACES = 15;

  private final Cursor cursor;
  private final Scope scope;
  private final ExprParser expressions;

  FieldParser(Cursor cursor, Scope scope) {
    this.cursor = cursor;
    this.scope = scope;
    this.expressions = new ExprParser(cursor, scope);
  }

  /** Adds the rest of the line to the fields that it began with. */
  List<Field> fields(List<Field> before) {
    List<Field> fields = new ArrayList<>(before);
    while (fields.isEmpty() || cursor.take(",")) {
      int start = cursor.position();
      fields.add(field());
      if (fields.size() > 1 && fields.stream().anyMatch(f -> f.shape() == Shape.GRID)) {
        throw cursor.error(start, "a grid cannot share its line", "Give it a line of its own.");
      }
      if (fields.size() > 1 && mayVanish(fields.get(fields.size() - 2))) {
        throw cursor.error(
            start, "nothing can follow a string that may be empty", "Start a new line here.");
      }
    }
    if (!cursor.atEnd()) {
      throw cursor.expected(
          "',' or the end of the line", List.of(",", "distinct", "sorted", "or", "if"));
    }
    return List.copyOf(fields);
  }

  /** One end of an edge. Its name has a space, so that no expression can name it. */
  Field end(String name, int start, Range vertices) {
    Field field =
        new Field(
            scope.fields.size(),
            scope.current(),
            scope.nextSlot(),
            name,
            cursor.place(start),
            Shape.SCALAR,
            new Cell.Numeric(vertices, 0, 0),
            Expr.Literal.ONE,
            SINGLE,
            false,
            false,
            List.of(),
            null);
    scope.fields.add(field);
    return field;
  }

  Range range(boolean mayBeExact) {
    int start = cursor.position();
    Expr low = expressions.number();
    String lowText = cursor.since(start);
    if (mayBeExact && !cursor.sees("..")) {
      return Range.exactly(low, lowText);
    }
    cursor.expect("..", "Give both bounds, as in 1..100.");
    int middle = cursor.position();
    Expr high = expressions.number();
    return ordered(start, new Range(low, high, lowText, cursor.since(middle)));
  }

  Range size() {
    int start = cursor.position();
    Expr size = expressions.number();
    if (size instanceof Expr.Literal literal && literal.value() < 0) {
      throw cursor.error(start, "a size cannot be negative", "Use 0 or more.");
    }
    return Range.exactly(size, cursor.since(start));
  }

  private Field field() {
    int start = cursor.position();
    String name = newName();
    Shape shape = Shape.SCALAR;
    Expr rows = Expr.Literal.ONE;
    Range columns = SINGLE;
    Cell cell;
    if (cursor.take("string")) {
      shape = Shape.STRING;
      columns = range(true);
      cursor.expect("of", "Write it like this: string 1..100 of [a-z]");
      cell = new Cell.Symbol(cursor.alphabet());
    } else if (cursor.take("array")) {
      shape = Shape.ARRAY;
      columns = size();
      cursor.expect("of", "Write it like this: array n of int 1..100");
      cell = cell(TYPES.subList(0, 4));
    } else if (cursor.take("grid")) {
      shape = Shape.GRID;
      rows = size().low();
      cursor.expect("x", "Write it like this: grid h x w of [.#]");
      columns = size();
      cursor.expect("of", "Write it like this: grid h x w of [.#]");
      cell = cursor.sees("[") ? new Cell.Symbol(cursor.alphabet()) : cell(TYPES.subList(0, 4));
    } else {
      cell = cell(TYPES);
    }
    boolean distinct = shape != Shape.SCALAR && cursor.take("distinct");
    boolean sorted = shape != Shape.SCALAR && cursor.take("sorted");
    distinct |= sorted && cursor.take("distinct");
    List<String> alternatives = new ArrayList<>();
    while (shape == Shape.STRING && cursor.take("or")) {
      words(alternatives);
    }
    Expr condition = cursor.take("if") ? expressions.condition() : null;
    Field field =
        new Field(
            scope.fields.size(),
            scope.current(),
            scope.nextSlot(),
            name,
            cursor.place(start),
            shape,
            cell,
            rows,
            columns,
            distinct,
            sorted,
            List.copyOf(alternatives),
            condition);
    scope.fields.add(field);
    return field;
  }

  private String newName() {
    int start = cursor.position();
    String name = cursor.peekName();
    if (name.isEmpty() || RESERVED.contains(name)) {
      throw cursor.expected("the name of a field", "Write it like this: n: int 1..100");
    }
    cursor.name();
    cursor.expect(":", "Write it like this: " + name + ": int 1..100");
    if (scope.find(name).filter(f -> scope.isOpen(f.block())).isPresent()) {
      throw cursor.error(start, "'" + name + "' is declared twice", "Rename one of them.");
    }
    return name;
  }

  private Cell cell(List<String> known) {
    if (cursor.take("int")) {
      return new Cell.Numeric(range(false), 0, 0);
    }
    if (cursor.take("decimal")) {
      return decimal();
    }
    if (cursor.take("char")) {
      cursor.expect("of", "Write it like this: char of [LR]");
      Alphabet alphabet = cursor.alphabet();
      List<String> words = new ArrayList<>();
      for (int rank = 0; rank < alphabet.size(); rank++) {
        words.add(String.valueOf(alphabet.at(rank)));
      }
      return new Cell.Word(List.copyOf(words));
    }
    if (!cursor.take("one")) {
      throw cursor.expected("a type", known);
    }
    cursor.expect("of", "Write it like this: one of \"add\" \"del\"");
    List<String> words = new ArrayList<>();
    words(words);
    return new Cell.Word(List.copyOf(words));
  }

  private void words(List<String> words) {
    do {
      int start = cursor.position();
      if (!cursor.sees("\"")) {
        throw cursor.expected("a word in double quotes", "Write it like this: \"none\"");
      }
      String word = cursor.quoted();
      if (words.contains(word)) {
        throw cursor.error(start, "\"" + word + "\" is listed twice", "Remove one of them.");
      }
      words.add(word);
    } while (cursor.sees("\""));
  }

  private Cell decimal() {
    String example = "Write it like this: decimal -0.5..100 places 2";
    int start = cursor.position();
    BigDecimal low = decimalBound();
    cursor.expect("..", example);
    BigDecimal high = decimalBound();
    cursor.expect("places", example);
    int placesStart = cursor.position();
    Range places = range(true);
    if (!(places.low() instanceof Expr.Literal fewest && places.high() instanceof Expr.Literal most)
        || fewest.value() < 0
        || most.value() < 1
        || most.value() > MAX_PLACES) {
      throw cursor.error(placesStart, "a decimal has from 1 to 15 places", example);
    }
    int scale = (int) most.value();
    try {
      Expr from = new Expr.Literal(low.movePointRight(scale).longValueExact());
      Expr to = new Expr.Literal(high.movePointRight(scale).longValueExact());
      Range range = new Range(from, to, low.toPlainString(), high.toPlainString());
      return new Cell.Numeric(ordered(start, range), (int) fewest.value(), scale);
    } catch (ArithmeticException e) {
      throw cursor.error(
          start,
          "these bounds cannot be written with " + scale + " places",
          "A bound may have no more places than that, and 18 digits in all.");
    }
  }

  private BigDecimal decimalBound() {
    int start = cursor.position();
    boolean negative = cursor.take("-");
    String digits = cursor.number();
    if (digits.contains(".")) {
      return negative ? new BigDecimal(digits).negate() : new BigDecimal(digits);
    }
    cursor.moveTo(start);
    if (expressions.number() instanceof Expr.Literal literal) {
      return BigDecimal.valueOf(literal.value());
    }
    throw cursor.error(start, "a decimal's bound must be a constant", "Write a number.");
  }

  private Range ordered(int start, Range range) {
    if (range.low() instanceof Expr.Literal low
        && range.high() instanceof Expr.Literal high
        && low.value() > high.value()) {
      throw cursor.error(start, "this range is empty", "Put the lower bound first.");
    }
    return range;
  }

  private static boolean mayVanish(Field field) {
    return field.shape() == Shape.STRING
        && field.columns().low() instanceof Expr.Literal low
        && low.value() <= 0;
  }
}
