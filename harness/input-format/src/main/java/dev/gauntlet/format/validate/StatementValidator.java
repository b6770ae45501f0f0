package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Block;
import dev.gauntlet.format.model.Statement.Graph;
import dev.gauntlet.format.model.Statement.Line;
import dev.gauntlet.format.model.Statement.Repeat;
import dev.gauntlet.format.model.Statement.Require;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Validates one input in one pass, statement by statement. It alone decides what is valid:
 * generated and shrunk inputs must pass it too.
 */
public final class StatementValidator {
  private static final int MAX_DOCUMENT_BYTES = 16 << 20;
  private static final int MAX_EMPTY_ROUNDS = 1 << 21;

  private final Declaration declaration;
  private final InputTokenizer tokens;
  private final StreamEnvironment env;
  private final FieldValidator[] fieldValidators;
  private final boolean[] limitReached;
  private final @Nullable Frame document;
  private int emptyRounds;

  public StatementValidator(Declaration declaration, InputStream in) {
    this(declaration, in, null);
  }

  private StatementValidator(Declaration declaration, InputStream in, @Nullable Frame document) {
    this.declaration = declaration;
    this.document = document;
    tokens = new InputTokenizer(in);
    env = new StreamEnvironment(declaration, document != null);
    limitReached = new boolean[declaration.requires().size()];
    fieldValidators = new FieldValidator[declaration.fields().size()];
    for (Field field : declaration.fields()) {
      fieldValidators[field.id()] = new FieldValidator(field, tokens, env);
    }
  }

  /** Reads an input into a document. Empty if the input is invalid or too large to hold. */
  public static Optional<Frame> load(Declaration declaration, byte[] input) {
    Frame document = new Frame(declaration.root());
    return input.length <= MAX_DOCUMENT_BYTES && accepts(declaration, input, document)
        ? Optional.of(document)
        : Optional.empty();
  }

  public static boolean accepts(Declaration declaration, byte[] input) {
    return accepts(declaration, input, null);
  }

  private static boolean accepts(Declaration declaration, byte[] input, @Nullable Frame document) {
    try {
      new StatementValidator(declaration, new ByteArrayInputStream(input), document).run();
      return true;
    } catch (InvalidInputException e) {
      return false;

    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Throws {@link InvalidInputException} at the first violation. */
  public void run() throws IOException {
    try {
      block(declaration.root(), document);
      while (!tokens.atEnd()) {
        if (!tokens.endLine()) {
          throw tokens.unexpected("the end of the input");
        }
      }

    } catch (ArithmeticException e) {
      String message = "the format cannot be worked out for these values: " + e.getMessage();
      throw tokens.rejectAt(tokens.column(), message);
    }
  }

  public FieldCoverage reached(Field field) {
    return fieldValidators[field.id()].reached;
  }

  /** Whether a sum in the input was exactly equal to the limit that this require sets. */
  public boolean reachedLimit(Require require) {
    return limitReached[require.id()];
  }

  public static boolean limitsSum(Require require) {
    return require.condition() instanceof Expr.Binary cap
        && cap.operator() == Operator.AT_MOST
        && cap.left() instanceof Expr.Total
        && cap.right() instanceof Expr.Literal;
  }

  private void block(Block block, @Nullable Frame frame) throws IOException {
    env.enter(block);
    for (Statement statement : block.statements()) {
      if (statement instanceof Line line) {
        line(line.fields(), frame);
      } else if (statement instanceof Repeat repeat) {
        repeat(repeat, frame);
      } else if (statement instanceof Require require) {
        require(require);
      }
    }
    env.leave(block);
  }

  private void line(List<Field> fields, @Nullable Frame frame) throws IOException {
    Field last = null;
    for (Field field : fields) {
      FieldValidator validator = fieldValidators[field.id()];
      if (validator.read()) {
        last = field;
        if (frame != null) {
          frame.set(field, validator.value());
        }
      }
    }
    if (last != null && last.shape() != Field.Shape.GRID && !tokens.endLine()) {
      String size = "";
      if (last.shape() == Field.Shape.ARRAY) {
        String length = Long.toString(last.columns().high().eval(env));
        size = ", whose length is " + Range.describe(last.columns().highText(), length);
      }
      throw tokens.unexpected("the end of the line after " + last.name() + size);
    }
  }

  private void repeat(Repeat repeat, @Nullable Frame frame) throws IOException {
    long count = repeat.count().eval(env);
    if (count < 0) {
      throw onLastLine("a block cannot be repeated " + count + " times");
    }
    Graph graph = repeat.graph();
    long first = graph == null ? 0 : graph.vertices().low().eval(env);
    GraphValidator edges =
        graph == null ? null : new GraphValidator(graph, graph.vertices().count().eval(env));
    for (long i = 0; i < count; i++) {
      Frame round = null;
      if (frame != null) {
        round = new Frame(repeat.body());
        frame.rounds(repeat).add(round);
      }
      int lineBefore = tokens.line();
      block(repeat.body(), round);
      if (tokens.line() == lineBefore && ++emptyRounds > MAX_EMPTY_ROUNDS) {
        throw onLastLine("a block that reads nothing is repeated too often");
      }
      if (edges != null) {
        edge(edges, repeat.body().fields(), first);
      }
    }
    Optional<String> error = edges == null ? Optional.empty() : edges.finish(first);
    if (error.isPresent()) {
      throw onLastLine(error.get());
    }
  }

  private void edge(GraphValidator edges, List<Field> ends, long first) {
    long from = env.scalar(ends.get(0));
    long to = env.scalar(ends.get(1));
    String error =
        switch (edges.add(from - first, to - first)) {
          case NONE -> "";
          case LOOP -> "is a loop";
          case REPEAT -> "repeats an earlier one";
          case CYCLE -> "closes a cycle";
        };
    if (!error.isEmpty()) {
      throw onLastLine("the edge " + from + " " + to + " " + error + ", which this graph forbids");
    }
  }

  private void require(Require require) {

    try {
      if (require.condition().eval(env) != 0) {
        if (limitsSum(require) && require.condition() instanceof Expr.Binary cap) {
          limitReached[require.id()] |= cap.left().eval(env) == cap.right().eval(env);
        }
        return;
      }
    } catch (ArithmeticException e) {
      throw onLastLine(brokenRule(require) + ": " + e.getMessage());
    }
    List<Expr> causes = new ArrayList<>();
    collectCauses(require.condition(), causes);
    List<String> facts = causes.stream().map(this::describe).distinct().toList();
    String message = brokenRule(require) + (facts.isEmpty() ? "" : ": " + String.join(", ", facts));
    if (causes.isEmpty() || !(causes.get(0) instanceof Expr.Read read)) {
      throw onLastLine(message);
    }
    FieldValidator validator = fieldValidators[read.field().id()];
    throw read instanceof Expr.Index index
        ? validator.errorAt(index.row().eval(env), index.column().eval(env), message)
        : validator.errorAt(1, 1, message);
  }

  private static String brokenRule(Require require) {
    return "the input breaks 'require " + require.text() + "'";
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
      return "the sum is " + value;
    }
    Field field = read.field();
    FieldValidator validator = fieldValidators[field.id()];
    if (read instanceof Expr.Aggregate aggregate) {
      boolean counts = aggregate.kind() == Expr.Aggregate.Kind.COUNT;
      String wanted = counts ? ", " + validator.show(aggregate.wanted()) : "";

      String function = aggregate.kind().name().toLowerCase(Locale.ROOT);
      return function + "(" + field.name() + wanted + ") is " + value;
    }

    String name =
        read instanceof Expr.Index index
            ? field.cellName(index.row().eval(env), index.column().eval(env))
            : field.name();
    return name + " is " + validator.show(value);
  }

  private InvalidInputException onLastLine(String message) {
    return new InvalidInputException(Math.max(1, tokens.line() - 1), 1, message);
  }
}
