package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Field.Shape;
import dev.gauntlet.format.model.Range;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Parses the fields on one line, and declares each in the scope. */
final class FieldParser {
  private static final List<String> TYPES =
      List.of("int", "decimal", "char", "one of", "string", "array", "grid");
  private static final List<String> RESERVED = List.of("and", "or", "not", "of", "if");
  private static final Map<String, String> SUFFIX_USES =
      Map.of(
          "distinct", "It applies to a string, an array or a grid.",
          "sorted", "It applies to a string, an array or a grid.",
          "or", "It applies to a string, as in: string 1..9 of [a-z] or \"0\"");
  private static final Range SINGLE = Range.exactly(Expr.Literal.ONE, "1");
  private static final int MAX_PLACES = 15;

  private final LineScanner scanner;
  private final SymbolTable scope;
  private final ExprParser expressions;

  FieldParser(LineScanner scanner, SymbolTable scope) {
    this.scanner = scanner;
    this.scope = scope;
    this.expressions = new ExprParser(scanner, scope);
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
    return switch (field.shape()) {
      case SCALAR -> List.of("if");
      case STRING -> List.of("distinct", "sorted", "or", "if");
      case ARRAY, GRID -> List.of("distinct", "sorted", "if");
    };
  }

  /** Declares one end of an edge. Its name has a space, so no expression can refer to it. */
  Field edgeEnd(String name, int start, Range vertices) {
    return declare(
        name, start, Shape.SCALAR, new CellType.Numeric(vertices, 0, 0), Expr.Literal.ONE, SINGLE);
  }

  Range range(boolean mayBeExact) {
    int start = scanner.position();
    Expr low = expressions.number();
    String lowText = scanner.since(start);
    if (mayBeExact && !scanner.sees("..")) {
      return Range.exactly(low, lowText);
    }
    scanner.expect("..", "Give both bounds, as in 1..100.");
    int middle = scanner.position();
    Expr high = expressions.number();
    return requireNonEmpty(start, new Range(low, high, lowText, scanner.since(middle)));
  }

  Range size() {
    int start = scanner.position();
    Expr size = expressions.number();
    if (size instanceof Expr.Literal literal && literal.value() < 0) {
      throw scanner.error(start, "a size cannot be negative", "Use 0 or more.");
    }
    return Range.exactly(size, scanner.since(start));
  }

  private Field field() {
    int start = scanner.position();
    String name = newName();
    Shape shape = Shape.SCALAR;
    Expr rows = Expr.Literal.ONE;
    Range columns = SINGLE;
    CellType type;
    if (scanner.take("string")) {
      shape = Shape.STRING;
      columns = range(true);
      scanner.expect("of", "Write it like this: string 1..100 of [a-z]");
      type = scanner.alphabet();
    } else if (scanner.take("array")) {
      shape = Shape.ARRAY;
      columns = size();
      scanner.expect("of", "Write it like this: array n of int 1..100");
      type = type(TYPES.subList(0, 4));
    } else if (scanner.take("grid")) {
      shape = Shape.GRID;
      rows = size().low();
      scanner.expect("x", "Write it like this: grid h x w of [.#]");
      columns = size();
      scanner.expect("of", "Write it like this: grid h x w of [.#]");
      type = scanner.sees("[") ? scanner.alphabet() : type(TYPES.subList(0, 4));
    } else {
      type = type(TYPES);
    }
    return declare(name, start, shape, type, rows, columns);
  }

  /** Parses the suffixes of a field, and adds the field to the scope. */
  private Field declare(
      String name, int start, Shape shape, CellType type, Expr rows, Range columns) {
    boolean distinct = shape != Shape.SCALAR && scanner.take("distinct");
    boolean sorted = shape != Shape.SCALAR && scanner.take("sorted");
    distinct |= sorted && scanner.take("distinct");
    List<String> alternatives = new ArrayList<>();
    while (shape == Shape.STRING && scanner.take("or")) {
      words(alternatives);
    }
    Expr condition = scanner.take("if") ? expressions.condition() : null;
    Field field =
        new Field(
            scope.fields.size(),
            scope.current(),
            scope.nextSlot(),
            name,
            scanner.place(start),
            shape,
            type,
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
    int start = scanner.position();
    String name = scanner.peekName();
    if (name.isEmpty() || RESERVED.contains(name)) {
      throw scanner.expected("the name of a field", "Write it like this: n: int 1..100");
    }
    scanner.name();
    scanner.expect(":", "Write it like this: " + name + ": int 1..100");
    if (scope.find(name).filter(f -> scope.isOpen(f.block())).isPresent()) {
      throw scanner.error(start, "'" + name + "' is declared twice", "Rename one of them.");
    }
    return name;
  }

  private CellType type(List<String> known) {
    if (scanner.take("int")) {
      return new CellType.Numeric(range(false), 0, 0);
    }
    if (scanner.take("decimal")) {
      return decimal();
    }
    if (scanner.take("char")) {
      scanner.expect("of", "Write it like this: char of [LR]");
      return new CellType.Word(List.of(scanner.alphabet().characters().split("")), true);
    }
    if (!scanner.take("one")) {
      throw scanner.expected("a type", known);
    }
    scanner.expect("of", "Write it like this: one of \"add\" \"del\"");
    List<String> words = new ArrayList<>();
    words(words);
    return new CellType.Word(List.copyOf(words), false);
  }

  private void words(List<String> words) {
    do {
      int start = scanner.position();
      if (!scanner.sees("\"")) {
        throw scanner.expected("a word in double quotes", "Write it like this: \"none\"");
      }
      String word = scanner.quoted();
      if (words.contains(word)) {
        throw scanner.error(start, "\"" + word + "\" is listed twice", "Remove one of them.");
      }
      words.add(word);
    } while (scanner.sees("\""));
  }

  private CellType decimal() {
    String example = "Write it like this: decimal -0.5..100 places 2";
    int start = scanner.position();
    BigDecimal low = decimalBound();
    scanner.expect("..", example);
    BigDecimal high = decimalBound();
    scanner.expect("places", example);
    int placesStart = scanner.position();
    Range places = range(true);
    if (!(places.low() instanceof Expr.Literal min && places.high() instanceof Expr.Literal max)
        || min.value() < 0
        || max.value() < 1
        || max.value() > MAX_PLACES) {
      throw scanner.error(placesStart, "a decimal has from 1 to 15 places", example);
    }
    int scale = (int) max.value();
    try {
      Expr from = new Expr.Literal(low.movePointRight(scale).longValueExact());
      Expr to = new Expr.Literal(high.movePointRight(scale).longValueExact());
      Range range = new Range(from, to, low.toPlainString(), high.toPlainString());
      return new CellType.Numeric(requireNonEmpty(start, range), (int) min.value(), scale);
    } catch (ArithmeticException e) {
      throw scanner.error(
          start,
          "these bounds cannot be written with " + scale + " places",
          "A bound may have no more places than that, and 18 digits in all.");
    }
  }

  private BigDecimal decimalBound() {
    int start = scanner.position();
    boolean negative = scanner.take("-");
    String digits = scanner.number();
    if (digits.contains(".")) {
      return negative ? new BigDecimal(digits).negate() : new BigDecimal(digits);
    }
    scanner.moveTo(start);
    if (expressions.number() instanceof Expr.Literal literal) {
      return BigDecimal.valueOf(literal.value());
    }
    throw scanner.error(start, "a decimal's bound must be a constant", "Write a number.");
  }

  private Range requireNonEmpty(int start, Range range) {
    if (range.low() instanceof Expr.Literal low
        && range.high() instanceof Expr.Literal high
        && low.value() > high.value()) {
      throw scanner.error(start, "this range is empty", "Put the lower bound first.");
    }
    return range;
  }

  private static boolean mayBeEmpty(Field field) {
    return field.shape() == Shape.STRING
        && field.columns().low() instanceof Expr.Literal low
        && low.value() <= 0;
  }
}
