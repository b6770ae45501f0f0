package dev.gauntlet.format.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Translates a declaration into a Python validator, for tools that cannot run Gauntlet's own. */
public final class PythonExporter {
  private final Declaration declaration;
  private final StringBuilder text = new StringBuilder();

  private PythonExporter(Declaration declaration) {
    this.declaration = declaration;
  }

  /** The whole program: the functions of validator.py, the comment, and then the statements. */
  public static String program(Declaration declaration, String comment) {
    try (InputStream in = PythonExporter.class.getResourceAsStream("validator.py")) {
      String functions = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
      PythonExporter writer = new PythonExporter(declaration);
      writer.block(declaration.root(), "");
      return functions + "\n" + comment + writer.text + "end_input()\n";

    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
        rows = call("ordered", rows, booleans(field.distinct(), field.sorted()), sortKey(field));
      }
      Expr condition = field.condition();
      String otherwise = condition == null ? "" : " if " + expr(condition) + " else []";
      write(indent, name(field) + " = " + rows + otherwise);
    }
    if (fields.get(0).shape() != Field.Shape.GRID) {
      boolean always = fields.stream().anyMatch(field -> field.condition() == null);
      String any = fields.stream().map(PythonExporter::name).collect(Collectors.joining(" or "));
      write(indent, always ? "end_line()" : "if " + any + ": end_line()");
    }
  }

  private static String sortKey(Field field) {
    return field.type() instanceof CellType.Word word && word.isCharacter()
        ? call("code_in", quoted(String.join("", word.words())))
        : "None";
  }

  private static String row(Field field) {
    String max = expr(field.columns().high());
    if (field.type() instanceof CellType.Alphabet alphabet) {

      List<String> arguments =
          new ArrayList<>(List.of(expr(field.columns().low()), max, quoted(alphabet.characters())));
      field.alternatives().forEach(word -> arguments.add(quoted(word)));
      return call("characters", arguments.toArray());
    }
    if (field.type() instanceof CellType.Numeric number) {
      String bounds = expr(number.range().low()) + ", " + expr(number.range().high());
      return call("separated", max, call("number", bounds, number.minPlaces(), number.places()));
    }
    List<String> words = ((CellType.Word) field.type()).words();
    return call(
        "separated", max, call("word", words.stream().map(PythonExporter::quoted).toArray()));
  }

  private void repeat(Statement.Repeat repeat, String indent) {
    Statement.Graph graph = repeat.graph();
    if (graph != null) {
      write(indent, "edges = []");
    }
    write(indent, "for _ in " + call("rounds", expr(repeat.count())) + ":");
    block(repeat.body(), indent + "    ");
    if (graph != null) {
      Object[] ends =
          repeat.body().fields().stream().limit(2).map(f -> call("scalar", name(f))).toArray();
      write(indent + "    ", call("edges.append", call("", ends)));
      String bounds = expr(graph.vertices().low()) + ", " + expr(graph.vertices().high());
      String rules = booleans(graph.simple(), graph.connected(), graph.directed(), graph.acyclic());
      write(indent, call("graph", "edges", bounds, rules));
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
    if (expr instanceof Expr.CharacterCode code) {
      return call(sortKey(code.character().field()), expr(code.character()));
    }
    if (expr instanceof Expr.Aggregate aggregate) {
      String cells = call("cells", name(aggregate.field()));
      return switch (aggregate.kind()) {
        case SUM -> call("sum", cells);
        case LEN -> call("len", cells);
        case COUNT -> cells + call(".count", aggregate.wanted());
        case MIN -> call("min", cells, "default=0");
        case MAX -> call("max", cells, "default=0");
      };
    }
    return expr instanceof Expr.Total total ? "total" + total.id() : binary((Expr.Binary) expr);
  }

  private static String binary(Expr.Binary binary) {
    String left = expr(binary.left());
    String right = expr(binary.right());
    return switch (binary.operator()) {
      case POWER -> call("power", left, right);
      case MIN, MAX -> call(binary.operator().symbol, left, right);
      case DISTANCE -> call("abs", left + " - " + right);
      case DIVIDE -> "(" + left + " // " + right + ")";
      case EQUAL -> "(" + left + " == " + right + ")";
      default -> "(" + left + " " + binary.operator().symbol + " " + right + ")";
    };
  }

  /** The id makes the name differ from Python's own names and from fields of other blocks. */
  private static String name(Field field) {
    return (field.name().matches("[A-Za-z]\\w*") ? field.name() : "field") + "_" + field.id();
  }

  private static String call(String function, Object... arguments) {
    return function
        + Stream.of(arguments).map(Object::toString).collect(Collectors.joining(", ", "(", ")"));
  }

  private static String booleans(Boolean... flags) {
    return Stream.of(flags).map(flag -> flag ? "True" : "False").collect(Collectors.joining(", "));
  }

  private static String quoted(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }
}
