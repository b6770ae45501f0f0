package dev.gauntlet.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a declaration as a Python program, for tools that lack Gauntlet's own validator. */
final class PythonValidator {
  private final Declaration declaration;
  private final StringBuilder text = new StringBuilder();

  private PythonValidator(Declaration declaration) {
    this.declaration = declaration;
  }

  /** The whole program: the functions of validator.py, the comment, and then the statements. */
  static String program(Declaration declaration, String comment) {
    try (InputStream in = PythonValidator.class.getResourceAsStream("validator.py")) {
      String functions = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
      return functions + "\n" + comment + statements(declaration);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String statements(Declaration declaration) {
    PythonValidator writer = new PythonValidator(declaration);
    writer.block(declaration.root(), "");
    return writer.text + "end_input()\n";
  }

  private void write(String indent, String statement) {
    text.append(indent).append(statement).append('\n');
  }

  private void block(Statement.Block block, String indent) {
    declaration.totals().stream()
        .filter(total -> total.within() == block.id())
        .forEach(total -> write(indent, expr(total) + " = 0"));
    for (Statement statement : block.statements()) {
      if (statement instanceof Statement.Line line) {
        line(line.fields(), indent);
      } else if (statement instanceof Statement.Repeat repeat) {
        repeat(repeat, indent);
      } else if (statement instanceof Statement.Require require) {
        write(indent, call("require", expr(require.condition()), quoted(require.text())));
      }
    }
    declaration.totals().stream()
        .filter(total -> total.over() == block.id())
        .forEach(total -> write(indent, expr(total) + " += " + expr(total.term())));
  }

  private void line(List<Field> fields, String indent) {
    for (Field field : fields) {
      String rows =
          field.shape() == Field.Shape.GRID
              ? call("grid", expr(field.rows()), "lambda: " + row(field))
              : "[" + row(field) + "]";
      if (field.distinct() || field.sorted()) {
        rows = call("ordered", rows, truth(field.distinct()), truth(field.sorted()));
      }
      Expr condition = field.condition();
      write(
          indent,
          name(field)
              + " = "
              + rows
              + (condition == null ? "" : " if " + expr(condition) + " else []"));
    }
    if (fields.get(0).shape() != Field.Shape.GRID) {
      boolean always = fields.stream().anyMatch(field -> field.condition() == null);
      String any = fields.stream().map(PythonValidator::name).collect(Collectors.joining(" or "));
      write(indent, always ? "end_line()" : "if " + any + ": end_line()");
    }
  }

  private static String row(Field field) {
    String most = expr(field.columns().high());
    if (field.cell() instanceof Cell.Symbol symbol) {
      StringBuilder alphabet = new StringBuilder();
      IntStream.range(0, symbol.choices())
          .forEach(rank -> alphabet.append(symbol.alphabet().at(rank)));
      List<String> arguments =
          new ArrayList<>(List.of(expr(field.columns().low()), most, quoted(alphabet.toString())));
      field.alternatives().forEach(word -> arguments.add(quoted(word)));
      return call("characters", arguments.toArray());
    }
    String cell =
        field.cell() instanceof Cell.Numeric number
            ? call(
                "number",
                expr(number.range().low()),
                expr(number.range().high()),
                number.fewestPlaces(),
                number.places())
            : call(
                "word",
                ((Cell.Word) field.cell()).words().stream().map(PythonValidator::quoted).toArray());
    return call("separated", most, cell);
  }

  private void repeat(Statement.Repeat repeat, String indent) {
    Statement.Graph graph = repeat.graph();
    if (graph != null) {
      write(indent, "edges = []");
    }
    write(indent, "for _ in " + call("rounds", expr(repeat.count())) + ":");
    block(repeat.body(), indent + "    ");
    if (graph != null) {
      List<Field> ends = repeat.body().fields();
      write(
          indent + "    ",
          "edges.append("
              + call("", call("scalar", name(ends.get(0))), call("scalar", name(ends.get(1))))
              + ")");
      write(
          indent,
          call(
              "graph",
              "edges",
              expr(graph.vertices().low()),
              expr(graph.vertices().high()),
              truth(graph.simple()),
              truth(graph.connected()),
              truth(graph.directed()),
              truth(graph.acyclic())));
    }
  }

  private static String expr(Expr expr) {
    if (expr instanceof Expr.Literal literal) {
      return Long.toString(literal.value());
    }
    if (expr instanceof Expr.Scalar scalar) {
      return call("scalar", name(scalar.field()));
    }
    if (expr instanceof Expr.Index index) {
      return call("at", name(index.field()), expr(index.row()), expr(index.column()));
    }
    if (expr instanceof Expr.Tally tally) {
      String cells = call("cells", name(tally.field()));
      return switch (tally.kind()) {
        case SUM -> call("sum", cells);
        case LEN -> call("len", cells);
        case COUNT -> cells + call(".count", tally.wanted());
        case MIN -> call("min", cells, "default=0");
        case MAX -> call("max", cells, "default=0");
      };
    }
    return expr instanceof Expr.Total total ? "total" + total.id() : binary((Expr.Binary) expr);
  }

  private static String binary(Expr.Binary binary) {
    String pattern =
        switch (binary.operator()) {
          case PLUS -> "(%s + %s)";
          case MINUS -> "(%s - %s)";
          case TIMES -> "(%s * %s)";
          case DIVIDE -> "(%s // %s)";
          case REMAINDER -> "(%s %% %s)";
          case POWER -> "power(%s, %s)";
          case MIN -> "min(%s, %s)";
          case MAX -> "max(%s, %s)";
          case DISTANCE -> "abs(%s - %s)";
          case EQUAL -> "(%s == %s)";
          case UNEQUAL -> "(%s != %s)";
          case LESS -> "(%s < %s)";
          case AT_MOST -> "(%s <= %s)";
          case GREATER -> "(%s > %s)";
          case AT_LEAST -> "(%s >= %s)";
          case AND -> "(%s and %s)";
          case OR -> "(%s or %s)";
        };
    return String.format(Locale.ROOT, pattern, expr(binary.left()), expr(binary.right()));
  }

  /** The number keeps it apart from Python's own names, and from a field of another block. */
  private static String name(Field field) {
    return (field.name().matches("[A-Za-z]\\w*") ? field.name() : "field") + "_" + field.id();
  }

  private static String call(String function, Object... arguments) {
    return function
        + Stream.of(arguments).map(Object::toString).collect(Collectors.joining(", ", "(", ")"));
  }

  private static String truth(boolean value) {
    return value ? "True" : "False";
  }

  private static String quoted(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }
}
