package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Rule;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Block;
import dev.gauntlet.format.model.Statement.Graph;
import dev.gauntlet.format.model.Statement.Line;
import dev.gauntlet.format.model.Statement.Repeat;
import dev.gauntlet.format.model.Statement.Require;
import dev.gauntlet.format.model.Statement.Until;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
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
  private final RuleValidator rules;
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

    fieldValidators = new FieldValidator[declaration.fields().size()];
    for (Field field : declaration.fields()) {
      fieldValidators[field.id()] = new FieldValidator(field, tokens, env);
    }
    rules = new RuleValidator(declaration, tokens, env, fieldValidators);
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
    return rules.reachedLimit(require);
  }

  private void block(Block block, @Nullable Frame frame) throws IOException {
    env.enter(block);
    for (Statement statement : block.statements()) {
      if (statement instanceof Line line) {
        line(line.fields(), frame);
      } else if (statement instanceof Repeat repeat) {
        repeat(repeat, frame);
      } else if (statement instanceof Require require) {
        rules.check(require);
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
    Until until = repeat.until();
    long count = until == null ? repeat.count().eval(env) : 0;
    if (count < 0) {
      throw tokens.rejectLastLine("a block cannot be repeated " + count + " times");
    }
    Graph graph = repeat.graph();
    long first = graph == null ? 0 : graph.vertices().low().eval(env);
    GraphValidator edges = graph == null ? null : graphValidator(repeat, graph);
    rules.startRepeat(repeat.body(), edges);
    long done = 0;
    for (; until == null ? done < count : !takeEnd(until); done++) {
      round(repeat, done, frame);
      if (edges != null) {
        edge(edges, repeat.body().fields(), first);
      }
    }
    Optional<String> error = edges == null ? Optional.empty() : edges.finish(first);
    if (error.isPresent()) {
      throw tokens.rejectLastLine(error.get());
    }
    if (until != null) {
      roundCount(until, done, frame);
    }
  }

  private void round(Repeat repeat, long number, @Nullable Frame frame) throws IOException {
    Frame round = null;
    if (frame != null) {
      round = new Frame(repeat.body());
      frame.rounds(repeat).add(round);
    }
    if (repeat.index() != null) {
      repeat.index().assign(env, number);
    }
    int lineBefore = tokens.line();
    block(repeat.body(), round);
    if (tokens.line() == lineBefore && ++emptyRounds > MAX_EMPTY_ROUNDS) {
      throw tokens.rejectLastLine("a block that reads nothing is repeated too often");
    }
  }

  /** Returns whether a "repeat until" ends here, and then reads its closing line. */
  private boolean takeEnd(Until until) throws IOException {
    String sentinel = until.sentinel();
    if (sentinel == null) {
      return tokens.onlyBlankLinesRemain();
    }
    if (tokens.onlyBlankLinesRemain()) {
      throw tokens.wrongLine("the closing line \"" + sentinel + "\"");
    }
    return tokens.takeLine(sentinel) && tokens.endLine();
  }

  private void roundCount(Until until, long count, @Nullable Frame frame) {
    String error = fieldValidators[until.count().id()].assign(count);
    // With no declared range, the maximum of the field only limits what is drawn.
    if (!error.isEmpty() && (until.isBounded() || count == 0)) {
      throw tokens.rejectLastLine(error);
    }
    if (frame != null) {
      frame.set(until.count(), FieldValue.of(count));
    }
  }

  private GraphValidator graphValidator(Repeat repeat, Graph graph) {
    boolean answersPaths =
        declaration
            .rules(Rule.GraphPath.class)
            .anyMatch(path -> path.edges().body().id() == repeat.body().id());
    return new GraphValidator(graph, graph.vertices().count().eval(env), answersPaths);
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
      throw tokens.rejectLastLine(
          "the edge " + from + " " + to + " " + error + ", which this graph forbids");
    }
  }
}
