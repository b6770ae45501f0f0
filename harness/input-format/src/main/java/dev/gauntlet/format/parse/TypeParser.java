package dev.gauntlet.format.parse;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.IndexRange;
import dev.gauntlet.format.model.Range;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Parses the types of cells, and the ranges and sizes that fields and repeats have. */
final class TypeParser {
  private static final List<String> RESERVED = List.of("and", "or", "not", "of", "if");
  private static final int MAX_PLACES = 15;

  private final LineScanner scanner;
  private final SymbolTable scope;
  private final ExprParser expressions;

  TypeParser(LineScanner scanner, SymbolTable scope) {
    this.scanner = scanner;
    this.scope = scope;
    this.expressions = new ExprParser(scanner, scope);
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
    return requireNotNegative(start, Range.exactly(expressions.number(), scanner.since(start)));
  }

  /** Parses one size, or a range of sizes. */
  Range sizes() {
    return requireNotNegative(scanner.position(), range(true));
  }

  private Range requireNotNegative(int start, Range sizes) {
    if (sizes.low() instanceof Expr.Literal low && low.value() < 0) {
      throw scanner.error(start, "a size cannot be negative", "Use 0 or more.");
    }
    return sizes;
  }

  /** Takes a name that is not in use yet. */
  String newName(String what, String remedy) {
    int start = scanner.position();
    String name = scanner.peekName();
    if (name.isEmpty() || RESERVED.contains(name)) {
      throw scanner.expected(what, remedy);
    }
    if (scope.isDeclared(name)) {
      throw scanner.error(start, "'" + name + "' is declared twice", "Rename one of them.");
    }
    return scanner.name();
  }

  /** Parses "i in 1..n" and binds the name. The caller removes it from the scope afterwards. */
  IndexRange indexRange() {
    String example = "Write it like this: i in 1..n";
    String name = newName("the name of an index", example);
    scanner.expect("in", example);
    IndexRange index = new IndexRange(scope.newVariable(name), range(false));
    scope.boundNames.put(name, index.variable());
    return index;
  }

  /** Parses the type of one cell. An error suggests the {@code known} types. */
  CellType type(List<String> known) {
    if (scanner.take("int")) {
      return integer();
    }
    if (scanner.take("decimal")) {
      return decimal();
    }
    if (scanner.take("char")) {
      scanner.expect("of", "Write it like this: char of [LR]");
      return new CellType.Word(List.of(scanner.alphabet().characters().split("")), true);
    }
    if (scanner.sees("[")) {
      throw scanner.expected("a type", "Write 'char of' or 'string 1..9 of' before an alphabet.");
    }
    if (!scanner.take("one")) {
      throw scanner.expected("a type", known);
    }
    scanner.expect("of", "Write it like this: one of \"add\" \"del\"");
    List<String> words = new ArrayList<>();
    words(words);
    return new CellType.Word(List.copyOf(words), false);
  }

  void words(List<String> words) {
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

  /** Parses "1..n", or a set of ranges and single numbers such as "0..6 or 9". */
  private CellType integer() {
    List<Range> ranges = new ArrayList<>();
    do {
      int start = scanner.position();
      if (scanner.sees("\"") || scanner.sees("'")) {
        throw scanner.error(
            start, "a number is written without quotes", "Write it like this: int 0..6 or 9");
      }
      Range range = range(true);
      boolean isAlone = ranges.isEmpty() && !scanner.peekName().equals("or");
      if (isAlone && !scanner.since(start).contains("..")) {
        throw scanner.expected("'..'", "Give both bounds, as in 1..100.");
      }
      ranges.add(range);
    } while (scanner.take("or"));
    ranges.sort(
        Comparator.comparingLong(
            r -> r.low() instanceof Expr.Literal low ? low.value() : Long.MAX_VALUE));
    return new CellType.Numeric(List.copyOf(ranges), 0, 0);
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
      return new CellType.Numeric(List.of(requireNonEmpty(start, range)), (int) min.value(), scale);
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
}
