package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Suggestions;
import java.math.BigInteger;

/** The type rules of expressions: which terms combine, and into what. */
final class Terms {
  private static final int MAX_BITS = 256;

  private final Cursor cursor;

  Terms(Cursor cursor) {
    this.cursor = cursor;
  }

  Expr number(Term term) {
    if (term instanceof Term.Quantity quantity) {
      return quantity.expr();
    }
    if (!(term instanceof Term.Constant constant)) {
      throw cursor.error(
          term.position(), "this is not a number", "Only whole numbers can be used here.");
    }
    if (constant.value().bitLength() >= Long.SIZE) {
      throw cursor.error(
          term.position(),
          "this number does not fit in 64 bits",
          "Declare a longer number as a string of [0-9].");
    }
    return new Expr.Literal(constant.value().longValue());
  }

  Expr.Binary condition(Term term) {
    if (term instanceof Term.Condition condition) {
      return condition.expr();
    }
    throw cursor.error(
        term.position(), "this is not a condition", "Compare it with = != < <= > or >=.");
  }

  Term arithmetic(Operator operator, Term left, Term right) {
    if (left instanceof Term.Constant a && right instanceof Term.Constant b) {
      try {
        return new Term.Constant(left.position(), fold(operator, a.value(), b.value()));
      } catch (ArithmeticException e) {
        throw cursor.error(
            left.position(),
            "this has no value as a whole number",
            "Look for a division by zero, a negative exponent or a huge power.");
      }
    }
    return new Term.Quantity(
        left.position(), new Expr.Binary(operator, number(left), number(right)));
  }

  Term connect(Operator operator, Term left, Term right) {
    return new Term.Condition(
        left.position(), new Expr.Binary(operator, condition(left), condition(right)));
  }

  Term compare(Operator operator, Term left, Term right) {
    if (left instanceof Term.Token a && right instanceof Term.Token b) {
      Cell first = a.expr().field().cell();
      Cell second = b.expr().field().cell();
      if (!first.equals(second)
          && !(first instanceof Cell.Symbol && second instanceof Cell.Symbol)) {
        throw cursor.error(
            left.position(),
            "these two are of different types",
            "Compare each with a character or a word in quotes.");
      }
    }
    return new Term.Condition(
        left.position(), new Expr.Binary(operator, side(left, right), side(right, left)));
  }

  static Expr.Binary negate(Expr.Binary condition) {
    Operator opposite = condition.operator().negated();
    if ((opposite == Operator.AND || opposite == Operator.OR)
        && condition.left() instanceof Expr.Binary left
        && condition.right() instanceof Expr.Binary right) {
      return new Expr.Binary(opposite, negate(left), negate(right));
    }
    return new Expr.Binary(opposite, condition.left(), condition.right());
  }

  /** A constant as a cell of the field would store it. */
  long cellOf(Field field, Term term) {
    if (field.cell() instanceof Cell.Numeric && term instanceof Term.Constant constant) {
      return ((Expr.Literal) number(constant)).value();
    }
    String text = term instanceof Term.Quote quote ? quote.text() : "";
    String remedy = "Write a constant number.";
    if (field.cell() instanceof Cell.Word word) {
      if (word.words().contains(text)) {
        return word.words().indexOf(text);
      }
      remedy = text.isEmpty() ? "Write a word in quotes." : Suggestions.among(text, word.words());
    } else if (field.cell() instanceof Cell.Symbol symbol) {
      if (text.length() == 1 && symbol.alphabet().rank(text.charAt(0)) >= 0) {
        return text.charAt(0);
      }
      remedy = "Write one character of " + symbol.alphabet() + " in quotes.";
    }
    throw cursor.error(term.position(), field.name() + " cannot hold this value", remedy);
  }

  private Expr side(Term term, Term other) {
    if (term instanceof Term.Token token) {
      return token.expr();
    }
    if (other instanceof Term.Token token) {
      return new Expr.Literal(cellOf(token.expr().field(), term));
    }
    return number(term);
  }

  private static BigInteger fold(Operator operator, BigInteger a, BigInteger b) {
    if (Math.max(a.bitLength(), b.bitLength()) > MAX_BITS
        || (operator == Operator.POWER && b.intValueExact() > MAX_BITS)) {
      throw new ArithmeticException();
    }
    return switch (operator) {
      case PLUS -> a.add(b);
      case MINUS -> a.subtract(b);
      case TIMES -> a.multiply(b);
      case POWER -> a.pow(b.intValueExact());
      default -> BigInteger.valueOf(operator.apply(a.longValueExact(), b.longValueExact()));
    };
  }
}
