package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Expr.Aggregate.Kind;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses the expressions on one line, by recursive descent. */
final class ExprParser {
  private static final List<String> FUNCTIONS = List.of("min", "max", "abs", "sum", "count", "len");

  /** The longer symbols come first, so that "<=" is not read as "<". */
  private static final List<Operator> COMPARATORS =
      List.of(
          Operator.AT_MOST,
          Operator.AT_LEAST,
          Operator.UNEQUAL,
          Operator.EQUAL,
          Operator.LESS,
          Operator.GREATER);

  private final LineScanner scanner;
  private final SymbolTable scope;
  private final TypeChecker types;

  /** Inside sum(), collects the fields of ended repeats that it names. Null outside sum(). */
  private @Nullable List<Field> summed;

  ExprParser(LineScanner scanner, SymbolTable scope) {
    this.scanner = scanner;
    this.scope = scope;
    this.types = new TypeChecker(scanner);
  }

  Expr number() {
    return types.number(addition());
  }

  Expr condition() {
    return types.condition(disjunction());
  }

  /** A constant that the field can hold, in the form in which the field stores it. */
  long cellOf(Field field) {
    return types.cellOf(field, addition());
  }

  /** Takes the name of a string, an array or a grid. */
  Field wholeField() {
    int start = scanner.position();
    if (scanner.peekName().isEmpty()) {
      throw scanner.expected("a name", "Name a string, an array or a grid.");
    }
    String name = scanner.name();
    Field field = scope.boundNames.containsKey(name) ? null : field(start, name);
    if (field == null || field.shape() == Field.Shape.SCALAR) {
      throw scanner.error(start, name + " is a single value", "Name a string, an array or a grid.");
    }
    return field;
  }

  private Term disjunction() {
    return leftAssociative(this::conjunction, Operator.OR);
  }

  private Term conjunction() {
    return leftAssociative(this::comparison, Operator.AND);
  }

  private Term comparison() {
    int start = scanner.position();
    if (scanner.take("not")) {
      return new Term.Condition(start, types.condition(comparison()).negate());
    }
    Term left = addition();
    Term chain = null;
    for (Operator operator = comparator(); operator != null; operator = comparator()) {
      Term right = addition();
      Term link = types.compare(operator, left, right);
      chain = chain == null ? link : types.combine(Operator.AND, chain, link);
      left = right;
    }
    return chain == null ? left : chain;
  }

  private @Nullable Operator comparator() {
    return scanner.take("==") ? Operator.EQUAL : take(COMPARATORS);
  }

  private Term addition() {
    return leftAssociative(this::product, Operator.PLUS, Operator.MINUS);
  }

  private Term product() {
    return leftAssociative(this::power, Operator.TIMES, Operator.DIVIDE, Operator.REMAINDER);
  }

  private Term leftAssociative(Supplier<Term> operand, Operator... operators) {
    Term term = operand.get();
    for (Operator next = take(List.of(operators)); next != null; next = take(List.of(operators))) {
      term = types.combine(next, term, operand.get());
    }
    return term;
  }

  private @Nullable Operator take(List<Operator> operators) {
    return operators.stream().filter(o -> scanner.take(o.symbol)).findFirst().orElse(null);
  }

  private Term power() {
    int start = scanner.position();
    if (scanner.take("-")) {
      return types.combine(Operator.MINUS, zero(start), power());
    }
    Term base = primary();
    return scanner.take("^") ? types.combine(Operator.POWER, base, power()) : base;
  }

  private static Term zero(int start) {
    return new Term.Constant(start, BigInteger.ZERO);
  }

  private Term primary() {
    int start = scanner.position();
    if (scanner.take("(")) {
      Term inner = disjunction();
      scanner.expect(")", "Close the parenthesis.");
      return inner;
    }
    if (scanner.sees("'") || scanner.sees("\"")) {
      return new Term.Quote(start, scanner.quoted());
    }
    String digits = scanner.number();
    if (digits.contains(".")) {
      throw scanner.error(
          start, digits + " is not a whole number", "Only a decimal's bound can have a fraction.");
    } else if (!digits.isEmpty()) {
      return new Term.Constant(start, new BigInteger(digits));
    }
    String name = scanner.name();
    if (name.isEmpty()) {
      throw scanner.expected("a number or a name", "Write an expression such as 2*10^5 or N - 1.");
    }
    if (!scanner.take("(")) {
      Expr bound = scope.boundNames.get(name);
      return term(start, bound == null ? read(field(start, name)) : bound);
    }
    Term call = call(start, name);
    scanner.expect(")", "Close the parenthesis of " + name + "().");
    return call;
  }

  /** The field with this name, which must be usable in an expression here. */
  Field field(int start, String name) {
    Field field = scope.find(name).orElse(null);
    if (field == null) {
      String hint = Suggestions.among(name, scope.names());
      throw scanner.error(
          start,
          "no earlier field is named '" + name + "'",
          hint.isEmpty() ? "Declare it before it is used." : hint);
    }
    if (field.type() instanceof CellType.Numeric number && number.places() > 0) {
      throw scanner.error(
          start, name + " is a decimal", "Expressions are whole numbers: use input.check instead.");
    }
    if (!scope.isOpen(field.block())) {
      if (summed == null) {
        throw scanner.error(
            start,
            name + " belongs to a repeat that has ended",
            "Indent this line into the block, or add the values up with sum().");
      }
      summed.add(field);
    }
    return field;
  }

  private static Term term(int start, Expr expr) {
    return expr instanceof Expr.Read read && !(read.field().type() instanceof CellType.Numeric)
        ? new Term.Symbolic(start, read)
        : new Term.Computed(start, expr);
  }

  private Expr read(Field field) {
    if (field.shape() == Field.Shape.SCALAR) {
      return new Expr.Scalar(field);
    }
    Expr layer = field.layers() == null ? Expr.Literal.ONE : subscript(field);
    Expr row = field.shape() == Field.Shape.GRID ? subscript(field) : Expr.Literal.ONE;
    return scope.newIndex(field, layer, row, subscript(field));
  }

  private Expr subscript(Field field) {
    String example = field.cellName(Position.FIRST);

    scanner.expect("[", "Name one cell, as in " + example + ", or use len(), count() or sum().");
    Expr index = number();
    scanner.expect("]", "Name one cell, as in " + example + ".");
    return index;
  }

  private Term call(int start, String name) {
    return switch (name) {
      case "min" -> minOrMax(start, Operator.MIN, Kind.MIN);
      case "max" -> minOrMax(start, Operator.MAX, Kind.MAX);
      case "abs" -> types.combine(Operator.DISTANCE, addition(), zero(start));
      case "len" -> new Term.Computed(start, aggregate(Kind.LEN));
      case "count" -> new Term.Computed(start, aggregate(Kind.COUNT));
      case "sum" -> new Term.Computed(start, sum(start));
      case "distinct" ->
          throw scanner.error(
              start, "distinct() cannot be part of a condition", "Give it a require of its own.");
      case "border" ->
          throw scanner.error(
              start,
              "border() is not a value",
              "Write it like this: require for all c in border(map): c = '#'");
      default ->
          throw scanner.error(
              start, "there is no function '" + name + "'", Suggestions.among(name, FUNCTIONS));
    };
  }

  private Term minOrMax(int start, Operator operator, Kind kind) {
    if (seesWholeField()) {
      return new Term.Computed(start, aggregate(kind));
    }
    Term term = addition();
    scanner.expect(",", "Give two or more numbers, or one array.");
    do {
      term = types.combine(operator, term, addition());
    } while (scanner.take(","));
    return term;
  }

  private Expr sum(int start) {
    List<Field> outer = summed;
    List<Field> named = new ArrayList<>();
    summed = named;
    boolean whole = seesWholeField();
    Term term = whole ? new Term.Computed(start, aggregate(Kind.SUM)) : disjunction();
    summed = outer;
    Expr expr = term instanceof Term.Condition condition ? condition.expr() : types.number(term);
    if (whole && named.isEmpty()) {
      return expr;
    }
    int over = named.stream().mapToInt(Field::block).max().orElse(-1);
    boolean later = over >= 0 && expr.contains(e -> isUnknownIn(over, e));
    if (over < 0 || later) {
      throw scanner.error(
          start,
          "sum() has nothing that it can add up here",
          "Give it an array, or an expression over the fields of one repeat that has ended.");
    }
    Expr.Total total = new Expr.Total(scope.totals.size(), expr, over, scope.openAround(over));
    scope.totals.add(total);
    return total;
  }

  /** Whether an expression has no value yet at the end of each round of a block. */
  private boolean isUnknownIn(int block, Expr expr) {
    if (!(expr instanceof Expr.Read read)) {
      return expr instanceof Expr.Total || expr instanceof Expr.Variable;
    }
    Field field = read.field();
    return !scope.encloses(field.block(), block)
        || scope.fields.stream().noneMatch(f -> f.block() == block && f.id() >= field.id());
  }

  private boolean seesWholeField() {
    int start = scanner.position();
    boolean whole =
        scope.find(scanner.name()).filter(f -> f.shape() != Field.Shape.SCALAR).isPresent()
            && scanner.sees(")");
    scanner.moveTo(start);
    return whole;
  }

  private Expr aggregate(Kind kind) {
    int start = scanner.position();
    Field field = wholeField();

    long wanted = 0;
    if (kind == Kind.COUNT) {
      scanner.expect(",", "Say what to count, as in count(map, 'S').");
      wanted = cellOf(field);
    } else if (kind != Kind.LEN && !(field.type() instanceof CellType.Numeric)) {
      throw scanner.error(start, field.name() + " does not hold numbers", "Use count() or len().");
    }
    return scope.newAggregate(kind, field, wanted);
  }
}
