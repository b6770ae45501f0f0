package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Operator;
import java.math.BigInteger;

/** Checks the types of the operands of an expression, and folds constants. */
final class TypeChecker {
  private static final int MAX_BITS = 256;

  private final LineScanner scanner;

  TypeChecker(LineScanner scanner) {
    this.scanner = scanner;
  }

  Expr number(Term term) {
    if (term instanceof Term.Computed computed) {
      return computed.expr();
    }
    if (!(term instanceof Term.Constant constant)) {
      throw scanner.error(
          term.position(), "this is not a number", "Only whole numbers can be used here.");
    }
    if (constant.value().bitLength() >= Long.SIZE) {
      throw scanner.error(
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
    throw scanner.error(
        term.position(), "this is not a condition", "Compare it with = != < <= > or >=.");
  }

  /** Applies an arithmetic operator, "and" or "or". */
  Term combine(Operator operator, Term left, Term right) {
    if (operator.isCondition()) {
      return new Term.Condition(left.position(), operator.of(condition(left), condition(right)));
    }

    if (left instanceof Term.Constant a && right instanceof Term.Constant b) {
      try {
        return new Term.Constant(left.position(), fold(operator, a.value(), b.value()));
      } catch (ArithmeticException e) {
        throw scanner.error(
            left.position(),
            "this has no value as a whole number",
            "Look for a division by zero, a negative exponent or a huge power.");
      }
    }
    return new Term.Computed(left.position(), operator.of(number(left), number(right)));
  }

  Term compare(Operator operator, Term left, Term right) {
    if (left instanceof Term.Symbolic a
        && right instanceof Term.Symbolic b
        && !areComparable(a.expr().field().type(), b.expr().field().type())) {
      throw scanner.error(
          left.position(),
          "these two are of different types",
          "Compare each with a character or a word in quotes.");
    }
    boolean byCode =
        operator != Operator.EQUAL
            && operator != Operator.UNEQUAL
            && canHaveCode(left)
            && canHaveCode(right);
    return new Term.Condition(
        left.position(), operator.of(operand(left, right, byCode), operand(right, left, byCode)));
  }

  private static boolean areComparable(CellType first, CellType second) {
    return (first instanceof CellType.Word a && second instanceof CellType.Word b)
        ? a.words().equals(b.words())
        : (first instanceof CellType.Alphabet && second instanceof CellType.Alphabet);
  }

  private static boolean canHaveCode(Term term) {
    return !(term instanceof Term.Symbolic symbolic)
        || (symbolic.expr().field().type() instanceof CellType.Word word && word.isCharacter());
  }

  /** Converts a constant to the form in which the field stores its cells. */
  long cellOf(Field field, Term term) {
    if (field.type() instanceof CellType.Numeric && term instanceof Term.Constant constant) {
      return ((Expr.Literal) number(constant)).value();
    }
    String text = term instanceof Term.Quote quote ? quote.text() : "";
    String remedy = "Write a constant number.";
    if (field.type() instanceof CellType.Word word) {
      if (word.words().contains(text)) {
        return word.words().indexOf(text);
      }
      remedy = text.isEmpty() ? "Write a word in quotes." : Suggestions.among(text, word.words());
    } else if (field.type() instanceof CellType.Alphabet alphabet) {
      if (text.length() == 1 && alphabet.rank(text.charAt(0)) >= 0) {
        return text.charAt(0);
      }
      remedy = "Write one character of " + alphabet.source() + " in quotes.";
    }
    throw scanner.error(term.position(), field.name() + " cannot hold this value", remedy);
  }

  private Expr operand(Term term, Term other, boolean byCode) {
    if (term instanceof Term.Symbolic symbolic) {
      return byCode ? new Expr.CharacterCode(symbolic.expr()) : symbolic.expr();
    }
    if (other instanceof Term.Symbolic symbolic) {
      Field field = symbolic.expr().field();
      long cell = cellOf(field, term);
      return new Expr.Literal(byCode ? field.type().order(cell) : cell);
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
