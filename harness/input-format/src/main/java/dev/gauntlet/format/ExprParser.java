package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.Expr.Tally.Kind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the expressions on one line, by recursive descent. */
final class ExprParser {
  private static final List<String> FUNCTIONS = List.of("min", "max", "abs", "sum", "count", "len");

  private final Cursor cursor;
  private final Scope scope;
  private final Terms terms;

  /** The fields of finished blocks that the term of the enclosing sum() has named. */
  private @Nullable List<Field> summed;

  ExprParser(Cursor cursor, Scope scope) {
    this.cursor = cursor;
    this.scope = scope;
    this.terms = new Terms(cursor);
  }

  Expr number() {
    return terms.number(addition());
  }

  Expr condition() {
    return terms.condition(either());
  }

  private Term either() {
    Term term = both();
    while (cursor.take("or")) {
      term = terms.connect(Operator.OR, term, both());
    }
    return term;
  }

  private Term both() {
    Term term = comparison();
    while (cursor.take("and")) {
      term = terms.connect(Operator.AND, term, comparison());
    }
    return term;
  }

  private Term comparison() {
    int start = cursor.position();
    if (cursor.take("not")) {
      return new Term.Condition(start, Terms.negate(terms.condition(comparison())));
    }
    Term left = addition();
    Term chain = null;
    for (Operator operator = comparator(); operator != null; operator = comparator()) {
      Term right = addition();
      Term link = terms.compare(operator, left, right);
      chain = chain == null ? link : terms.connect(Operator.AND, chain, link);
      left = right;
    }
    return chain == null ? left : chain;
  }

  private @Nullable Operator comparator() {
    if (cursor.take("==") || cursor.take("=")) {
      return Operator.EQUAL;
    } else if (cursor.take("!=")) {
      return Operator.UNEQUAL;
    } else if (cursor.take("<=")) {
      return Operator.AT_MOST;
    } else if (cursor.take(">=")) {
      return Operator.AT_LEAST;
    } else if (cursor.take("<")) {
      return Operator.LESS;
    }
    return cursor.take(">") ? Operator.GREATER : null;
  }

  private Term addition() {
    Term term = product();
    while (true) {
      if (cursor.take("+")) {
        term = terms.arithmetic(Operator.PLUS, term, product());
      } else if (cursor.take("-")) {
        term = terms.arithmetic(Operator.MINUS, term, product());
      } else {
        return term;
      }
    }
  }

  private Term product() {
    Term term = power();
    while (true) {
      if (cursor.take("*")) {
        term = terms.arithmetic(Operator.TIMES, term, power());
      } else if (cursor.take("/")) {
        term = terms.arithmetic(Operator.DIVIDE, term, power());
      } else if (cursor.take("%")) {
        term = terms.arithmetic(Operator.REMAINDER, term, power());
      } else {
        return term;
      }
    }
  }

  private Term power() {
    int start = cursor.position();
    if (cursor.take("-")) {
      return terms.arithmetic(Operator.MINUS, zero(start), power());
    }
    Term base = primary();
    return cursor.take("^") ? terms.arithmetic(Operator.POWER, base, power()) : base;
  }

  private static Term zero(int start) {
    return new Term.Constant(start, BigInteger.ZERO);
  }

  private Term primary() {
    int start = cursor.position();
    if (cursor.take("(")) {
      Term inner = either();
      cursor.expect(")", "Close the parenthesis.");
      return inner;
    }
    if (cursor.sees("'") || cursor.sees("\"")) {
      return new Term.Quote(start, cursor.quoted());
    }
    String digits = cursor.number();
    if (digits.contains(".")) {
      throw cursor.error(
          start, digits + " is not a whole number", "Only a decimal's bound can have a fraction.");
    } else if (!digits.isEmpty()) {
      return new Term.Constant(start, new BigInteger(digits));
    }
    String name = cursor.name();
    if (name.isEmpty()) {
      throw cursor.expected("a number or a name", "Write an expression such as 2*10^5 or N - 1.");
    }
    if (!cursor.take("(")) {
      return read(start, field(start, name));
    }
    Term call = call(start, name);
    cursor.expect(")", "Close the parenthesis of " + name + "().");
    return call;
  }

  private Field field(int start, String name) {
    Field field = scope.find(name).orElse(null);
    if (field == null) {
      String hint = Suggestions.among(name, scope.names());
      throw cursor.error(
          start,
          "no earlier field is named '" + name + "'",
          hint.isEmpty() ? "Declare it before it is used." : hint);
    }
    if (field.cell() instanceof Cell.Numeric number && number.places() > 0) {
      throw cursor.error(
          start, name + " is a decimal", "Expressions are whole numbers: use input.check instead.");
    }
    if (!scope.isOpen(field.block())) {
      if (summed == null) {
        throw cursor.error(
            start,
            name + " belongs to a repeat that has ended",
            "Indent this line into the block, or add the values up with sum().");
      }
      summed.add(field);
    }
    return field;
  }

  private Term read(int start, Field field) {
    Expr.Read read = new Expr.Scalar(field);
    if (field.shape() != Field.Shape.SCALAR) {
      Expr row = field.shape() == Field.Shape.GRID ? subscript(field) : Expr.Literal.ONE;
      Expr column = subscript(field);
      Expr.Index index = new Expr.Index(scope.indexes.size(), field, row, column);
      scope.indexes.add(index);
      read = index;
    }
    return field.cell() instanceof Cell.Numeric
        ? new Term.Quantity(start, read)
        : new Term.Token(start, read);
  }

  private Expr subscript(Field field) {
    String example = field.name() + (field.shape() == Field.Shape.GRID ? "[1][1]" : "[1]");
    cursor.expect("[", "Name one cell, as in " + example + ", or use len(), count() or sum().");
    Expr index = number();
    cursor.expect("]", "Name one cell, as in " + example + ".");
    return index;
  }

  private Term call(int start, String name) {
    return switch (name) {
      case "min" -> extreme(start, Operator.MIN, Kind.MIN);
      case "max" -> extreme(start, Operator.MAX, Kind.MAX);
      case "abs" -> terms.arithmetic(Operator.DISTANCE, addition(), zero(start));
      case "len" -> new Term.Quantity(start, tally(Kind.LEN));
      case "count" -> new Term.Quantity(start, tally(Kind.COUNT));
      case "sum" -> new Term.Quantity(start, sum(start));
      default ->
          throw cursor.error(
              start, "there is no function '" + name + "'", Suggestions.among(name, FUNCTIONS));
    };
  }

  private Term extreme(int start, Operator operator, Kind kind) {
    if (seesWholeField()) {
      return new Term.Quantity(start, tally(kind));
    }
    Term term = addition();
    cursor.expect(",", "Give two or more numbers, or one array.");
    do {
      term = terms.arithmetic(operator, term, addition());
    } while (cursor.take(","));
    return term;
  }

  private Expr sum(int start) {
    List<Field> outer = summed;
    List<Field> named = new ArrayList<>();
    summed = named;
    boolean whole = seesWholeField();
    Term term = whole ? new Term.Quantity(start, tally(Kind.SUM)) : either();
    summed = outer;
    Expr expr = term instanceof Term.Condition condition ? condition.expr() : terms.number(term);
    if (whole && named.isEmpty()) {
      return expr;
    }
    int over = named.stream().mapToInt(Field::block).max().orElse(-1);
    boolean later = over >= 0 && expr.contains(e -> isUnknownIn(over, e));
    if (over < 0 || later) {
      throw cursor.error(
          start,
          "sum() has nothing that it can add up here",
          "Give it an array, or an expression over the fields of one repeat that has ended.");
    }
    Expr.Total total = new Expr.Total(scope.totals.size(), expr, over, scope.openAround(over));
    scope.totals.add(total);
    return total;
  }

  /** Whether a value is not to be had at the end of each round of a block. */
  private boolean isUnknownIn(int block, Expr expr) {
    if (!(expr instanceof Expr.Read read)) {
      return expr instanceof Expr.Total;
    }
    Field field = read.field();
    return !scope.encloses(field.block(), block)
        || scope.fields.stream().noneMatch(f -> f.block() == block && f.id() >= field.id());
  }

  private boolean seesWholeField() {
    int start = cursor.position();
    boolean whole =
        scope.find(cursor.name()).filter(f -> f.shape() != Field.Shape.SCALAR).isPresent()
            && cursor.sees(")");
    cursor.moveTo(start);
    return whole;
  }

  private Expr tally(Kind kind) {
    int start = cursor.position();
    if (cursor.peekName().isEmpty()) {
      throw cursor.expected("a name", "Name a string, an array or a grid.");
    }
    Field field = field(start, cursor.name());
    if (field.shape() == Field.Shape.SCALAR) {
      throw cursor.error(
          start, field.name() + " is a single value", "Name a string, an array or a grid.");
    }
    long wanted = 0;
    if (kind == Kind.COUNT) {
      cursor.expect(",", "Say what to count, as in count(map, 'S').");
      wanted = terms.cellOf(field, addition());
    } else if (kind != Kind.LEN && !(field.cell() instanceof Cell.Numeric)) {
      throw cursor.error(start, field.name() + " does not hold numbers", "Use count() or len().");
    }
    Expr.Tally tally = new Expr.Tally(scope.tallies.size(), kind, field, wanted);
    scope.tallies.add(tally);
    return tally;
  }
}
