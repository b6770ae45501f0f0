package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Block;
import dev.gauntlet.format.Statement.Graph;
import dev.gauntlet.format.Statement.Line;
import dev.gauntlet.format.Statement.Repeat;
import dev.gauntlet.format.Statement.Require;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One pass over one input: the only judge of what is valid, also for generated inputs. */
final class Validator {
  private static final int LARGEST_DOCUMENT = 16 << 20;
  private static final int MAX_IDLE_ROUNDS = 1 << 21;

  private final Declaration declaration;
  private final Tokens tokens;
  private final Memory memory;
  private final FieldReader[] readers;
  private final boolean[] tight;
  private final @Nullable Frame document;
  private int idleRounds;

  Validator(Declaration declaration, InputStream in) {
    this(declaration, in, null);
  }

  private Validator(Declaration declaration, InputStream in, @Nullable Frame document) {
    this.declaration = declaration;
    this.document = document;
    tokens = new Tokens(in);
    memory = new Memory(declaration, document != null);
    tight = new boolean[declaration.requires().size()];
    readers = new FieldReader[declaration.fields().size()];
    for (Field field : declaration.fields()) {
      readers[field.id()] = new FieldReader(field, tokens, memory);
    }
  }

  /** The input as a document, if it is valid and small enough to hold as one. */
  static Optional<Frame> load(Declaration declaration, byte[] input) {
    Frame document = new Frame(declaration.root());
    return input.length <= LARGEST_DOCUMENT && accepts(declaration, input, document)
        ? Optional.of(document)
        : Optional.empty();
  }

  static boolean accepts(Declaration declaration, byte[] input) {
    return accepts(declaration, input, null);
  }

  private static boolean accepts(Declaration declaration, byte[] input, @Nullable Frame document) {
    try {
      return new Validator(declaration, new ByteArrayInputStream(input), document).run().isEmpty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Optional<Violation> run() throws IOException {
    try {
      block(declaration.root(), document);
      while (!tokens.atEnd()) {
        if (!tokens.endLine()) {
          throw tokens.surplus("the end of the input");
        }
      }
      return Optional.empty();
    } catch (Tokens.Rejected e) {
      return Optional.of(e.violation);
    } catch (ArithmeticException e) {
      String message = "the format cannot be worked out for these values: " + e.getMessage();
      return Optional.of(new Violation(tokens.line(), tokens.column(), message));
    }
  }

  Reached reached(Field field) {
    return readers[field.id()].reached;
  }

  /** Whether the input met a require that caps a sum with nothing to spare. */
  boolean isTight(Require require) {
    return tight[require.id()];
  }

  static boolean capsSum(Require require) {
    return require.condition() instanceof Expr.Binary cap
        && cap.operator() == Operator.AT_MOST
        && cap.left() instanceof Expr.Total
        && cap.right() instanceof Expr.Literal;
  }

  private void block(Block block, @Nullable Frame frame) throws IOException {
    memory.totals.enter(block);
    for (Statement statement : block.statements()) {
      if (statement instanceof Line line) {
        line(line.fields(), frame);
      } else if (statement instanceof Repeat repeat) {
        repeat(repeat, frame);
      } else if (statement instanceof Require require) {
        require(require);
      }
    }
    memory.totals.leave(block, memory);
  }

  private void line(List<Field> fields, @Nullable Frame frame) throws IOException {
    Field last = null;
    for (Field field : fields) {
      FieldReader reader = readers[field.id()];
      if (reader.read()) {
        last = field;
        if (frame != null) {
          frame.set(field, reader.value());
        }
      }
    }
    if (last != null && last.shape() != Field.Shape.GRID && !tokens.endLine()) {
      String size = "";
      if (last.shape() == Field.Shape.ARRAY) {
        String length = Long.toString(last.columns().high().eval(memory));
        size = ", whose length is " + Range.describe(last.columns().highText(), length);
      }
      throw tokens.surplus("the end of the line after " + last.name() + size);
    }
  }

  private void repeat(Repeat repeat, @Nullable Frame frame) throws IOException {
    long count = repeat.count().eval(memory);
    if (count < 0) {
      throw onLastLine("a block cannot be repeated " + count + " times");
    }
    Graph graph = repeat.graph();
    long first = graph == null ? 0 : graph.vertices().low().eval(memory);
    GraphCheck check =
        graph == null ? null : new GraphCheck(graph, graph.vertices().count().eval(memory));
    for (long i = 0; i < count; i++) {
      Frame round = null;
      if (frame != null) {
        round = new Frame(repeat.body());
        frame.rounds(repeat).add(round);
      }
      int lineBefore = tokens.line();
      block(repeat.body(), round);
      if (tokens.line() == lineBefore && ++idleRounds > MAX_IDLE_ROUNDS) {
        throw onLastLine("a block that reads nothing is repeated too often");
      }
      if (check != null) {
        edge(check, repeat.body().fields(), first);
      }
    }
    Optional<String> flaw = check == null ? Optional.empty() : check.flaw(first);
    if (flaw.isPresent()) {
      throw onLastLine(flaw.get());
    }
  }

  private void edge(GraphCheck check, List<Field> ends, long first) {
    long from = memory.scalar(ends.get(0));
    long to = memory.scalar(ends.get(1));
    String flaw =
        switch (check.add(from - first, to - first)) {
          case NONE -> "";
          case LOOP -> "is a loop";
          case REPEAT -> "repeats an earlier one";
          case CYCLE -> "closes a cycle";
        };
    if (!flaw.isEmpty()) {
      throw onLastLine("the edge " + from + " " + to + " " + flaw + ", which this graph forbids");
    }
  }

  private void require(Require require) {
    List<Expr> culprits = new ArrayList<>();
    try {
      if (require.condition().eval(memory) != 0) {
        if (capsSum(require) && require.condition() instanceof Expr.Binary cap) {
          tight[require.id()] |= cap.left().eval(memory) == cap.right().eval(memory);
        }
        return;
      }
    } catch (ArithmeticException e) {
      throw onLastLine(breaks(require) + ": " + e.getMessage());
    }
    findCulprits(require.condition(), culprits);
    List<String> facts = culprits.stream().map(this::fact).distinct().toList();
    String message = breaks(require) + (facts.isEmpty() ? "" : ": " + String.join(", ", facts));
    if (culprits.isEmpty() || !(culprits.get(0) instanceof Expr.Read read)) {
      throw onLastLine(message);
    }
    FieldReader reader = readers[read.field().id()];
    throw new Tokens.Rejected(
        read instanceof Expr.Index index
            ? reader.blame(index.row().eval(memory), index.column().eval(memory), message)
            : reader.blame(1, 1, message));
  }

  private static String breaks(Require require) {
    return "the input breaks 'require " + require.text() + "'";
  }

  /** Lists what the false parts of a condition read. */
  private void findCulprits(Expr expr, List<Expr> culprits) {
    if (expr instanceof Expr.Binary binary) {
      boolean both = binary.operator() == Operator.AND;
      if (!both || binary.left().eval(memory) == 0) {
        findCulprits(binary.left(), culprits);
      }
      if (!both || binary.left().eval(memory) != 0) {
        findCulprits(binary.right(), culprits);
      }
    } else if (!(expr instanceof Expr.Literal)) {
      culprits.add(expr);
    }
  }

  private String fact(Expr expr) {
    long value = expr.eval(memory);
    if (!(expr instanceof Expr.Read read)) {
      return "the sum is " + value;
    }
    Field field = read.field();
    FieldReader reader = readers[field.id()];
    if (read instanceof Expr.Tally tally) {
      String wanted =
          tally.kind() == Expr.Tally.Kind.COUNT ? ", " + reader.show(tally.wanted()) : "";
      return tally.kind().name().toLowerCase(Locale.ROOT)
          + "("
          + field.name()
          + wanted
          + ") is "
          + value;
    }
    String name =
        read instanceof Expr.Index index
            ? field.cellName(index.row().eval(memory), index.column().eval(memory))
            : field.name();
    return name + " is " + reader.show(value);
  }

  private Tokens.Rejected onLastLine(String message) {
    return new Tokens.Rejected(new Violation(Math.max(1, tokens.line() - 1), 1, message));
  }
}
