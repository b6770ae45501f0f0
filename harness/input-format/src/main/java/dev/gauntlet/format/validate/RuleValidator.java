package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Position;
import dev.gauntlet.format.model.Rule;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Require;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks the require statements of one input, and explains a broken one. */
public final class RuleValidator {
  private final InputTokenizer tokens;
  private final StreamEnvironment env;
  private final FieldValidator[] fieldValidators;
  private final boolean[] limitReached;

  /** By the id of a distinct() rule, its tuples in the current run of its repeat. */
  private final Map<Integer, Set<LongBuffer>> tuples = new HashMap<>();

  /** By the id of its body, the latest graph of each edge list. */
  private final Map<Integer, GraphValidator> graphs = new HashMap<>();

  RuleValidator(
      Declaration declaration,
      InputTokenizer tokens,
      StreamEnvironment env,
      FieldValidator[] fieldValidators) {
    this.tokens = tokens;
    this.env = env;
    this.fieldValidators = fieldValidators;
    limitReached = new boolean[declaration.requires().size()];
  }

  /** The comparison of a rule like "sum(n) <= 100", whose limit a test should reach. */
  public static Optional<Expr.Binary> sumLimit(Require require) {
    return require.rule() instanceof Rule.Holds rule
            && rule.condition() instanceof Expr.Binary limit
            && limit.operator() == Operator.AT_MOST
            && limit.left() instanceof Expr.Total
            && limit.right() instanceof Expr.Literal
        ? Optional.of(limit)
        : Optional.empty();
  }

  boolean reachedLimit(Require require) {
    return limitReached[require.id()];
  }

  /** Forgets the previous run of a repeat. {@code edges} is null unless it is an edge list. */
  void startRepeat(Statement.Block body, @Nullable GraphValidator edges) {
    if (!tuples.isEmpty()) {
      body.requires().forEach(require -> tuples.remove(require.id()));
    }
    if (edges != null) {
      graphs.put(body.id(), edges);
    }
  }

  void check(Require require) {
    try {
      if (require.rule() instanceof Rule.Holds rule) {
        holds(require, rule.condition());
      } else if (require.rule() instanceof Rule.ForAll rule) {
        if (!rule.allMatch(env, () -> rule.condition().eval(env) != 0)) {
          throw falseCondition(require, rule.condition());
        }
      } else if (require.rule() instanceof Rule.Distinct rule) {
        distinct(require, rule);
      } else if (require.rule() instanceof Rule.GridPath rule) {
        gridPath(require, rule);
      } else if (require.rule() instanceof Rule.GraphPath rule) {
        graphPath(require, rule);
      }
    } catch (ArithmeticException e) {
      throw tokens.rejectLastLine(message(require, String.valueOf(e.getMessage())));
    }
  }

  private void holds(Require require, Expr condition) {
    if (condition.eval(env) == 0) {
      throw falseCondition(require, condition);
    }
    limitReached[require.id()] |=
        sumLimit(require)
            .filter(limit -> limit.left().eval(env) == limit.right().eval(env))
            .isPresent();
  }

  private void distinct(Require require, Rule.Distinct rule) {
    LongBuffer tuple = rule.tuple(field -> validatorOf(field).value());
    if (!tuples.computeIfAbsent(require.id(), id -> new HashSet<>()).add(tuple)) {
      String values =
          rule.fields().stream()
              .map(
                  field ->
                      field.shape() == Field.Shape.SCALAR
                          ? field.name() + " = " + validatorOf(field).show(env.scalar(field))
                          : "the same " + field.name())
              .collect(Collectors.joining(", "));
      throw validatorOf(rule.fields().get(0))
          .errorAt(Position.FIRST, message(require, "an earlier round has " + values + " too"));
    }
  }

  private void gridPath(Require require, Rule.GridPath rule) {
    FieldValidator validator = validatorOf(rule.grid());
    FieldValue grid = validator.value();
    GridSearch search = new GridSearch(rule, grid, env);
    for (Rule.PathEnd end : List.of(rule.from(), rule.to())) {
      Position at = end.index() == null ? Position.FIRST : end.index().position(env);
      if (end.index() == null && Arrays.stream(grid.cells()).noneMatch(c -> c == end.value())) {
        throw validator.errorAt(at, message(require, "no cell is " + validator.show(end.value())));
      }
      if (end.index() != null && !search.isOpen(grid.offset(rule.grid(), at))) {
        throw validator.errorAt(at, message(require, describe(end.index())));
      }
    }
    if (!search.hasPath()) {
      throw validator.errorAt(Position.FIRST, message(require, "there is no such path"));
    }
  }

  private void graphPath(Require require, Rule.GraphPath rule) {
    GraphValidator graph = Objects.requireNonNull(graphs.get(rule.edges().body().id()));
    if (!graph.hasPath(rule.vertex(rule.from(), env), rule.vertex(rule.to(), env), env)) {
      String ends = rule.from().eval(env) + " to " + rule.to().eval(env);
      throw tokens.rejectLastLine(message(require, "no path leads from " + ends));
    }
  }

  /** The error that shows the values in a false condition, and points at the first of them. */
  private InvalidInputException falseCondition(Require require, Expr condition) {
    List<Expr> causes = new ArrayList<>();
    collectCauses(condition, causes);
    String message =
        message(
            require,
            causes.stream().map(this::describe).distinct().collect(Collectors.joining(", ")));
    if (causes.isEmpty() || !(causes.get(0) instanceof Expr.Read read)) {
      return tokens.rejectLastLine(message);
    }
    Position at = read instanceof Expr.Index index ? index.position(env) : Position.FIRST;
    return validatorOf(read.field()).errorAt(at, message);
  }

  private static String message(Require require, String reason) {
    return "the input breaks 'require "
        + require.text()
        + "'"
        + (reason.isEmpty() ? "" : ": " + reason);
  }

  private FieldValidator validatorOf(Field field) {
    return fieldValidators[field.id()];
  }

  /** Collects the values that the false parts of a condition read. */
  private void collectCauses(Expr expr, List<Expr> causes) {
    if (expr instanceof Expr.Binary binary) {
      boolean both = binary.operator() == Operator.AND;
      if (!both || binary.left().eval(env) == 0) {
        collectCauses(binary.left(), causes);
      }
      if (!both || binary.left().eval(env) != 0) {
        collectCauses(binary.right(), causes);
      }
    } else if (expr instanceof Expr.CharacterCode code) {
      causes.add(code.character());
    } else if (!(expr instanceof Expr.Literal)) {
      causes.add(expr);
    }
  }

  private String describe(Expr expr) {
    long value = expr.eval(env);
    if (!(expr instanceof Expr.Read read)) {
      return (expr instanceof Expr.Variable index ? index.name() : "the sum") + " is " + value;
    }
    Field field = read.field();
    FieldValidator validator = validatorOf(field);
    if (read instanceof Expr.Aggregate aggregate) {
      boolean counts = aggregate.kind() == Expr.Aggregate.Kind.COUNT;
      String wanted = counts ? ", " + validator.show(aggregate.wanted()) : "";

      String function = aggregate.kind().name().toLowerCase(Locale.ROOT);
      return function + "(" + field.name() + wanted + ") is " + value;
    }

    String name =
        read instanceof Expr.Index index ? field.cellName(index.position(env)) : field.name();
    return name + " is " + validator.show(value);
  }
}
