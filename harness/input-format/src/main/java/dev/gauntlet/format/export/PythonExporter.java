package dev.gauntlet.format.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.IndexRange;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Rule;
import dev.gauntlet.format.model.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Translates a declaration into a Python validator, for tools that cannot run Gauntlet's own. */
public final class PythonExporter {
  private static final String INDENT = "    ";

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
        require(require, indent);
      }
    }
    declaration.totals().stream()
        .filter(total -> total.over() == block.id())
        .forEach(total -> write(indent, expr(total) + " += " + expr(total.term())));
  }

  private void line(List<Field> fields, String indent) {
    for (Field field : fields) {
      String rows = field.shape() == Field.Shape.GRID ? grid(field) : "[" + row(field) + "]";
      if (field.symmetric()) {
        rows = call("symmetric", rows);
      }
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

  private static String grid(Field field) {
    String blankLines =
        booleans(field.hasBlankLineAfterLayer(false), field.hasBlankLineAfterLayer(true));
    return call(
        "grid", expr(field.layerCount()), expr(field.rows()), blankLines, "lambda: " + row(field));
  }

  private static String row(Field field) {
    if (field.literal()) {
      return call("literal", quoted(field.type().text(0)));
    }
    String max = expr(field.columns().high());
    if (field.type() instanceof CellType.Alphabet alphabet) {

      List<String> arguments =
          new ArrayList<>(List.of(expr(field.columns().low()), max, quoted(alphabet.characters())));
      field.alternatives().forEach(word -> arguments.add(quoted(word)));
      return call("characters", arguments.toArray());
    }
    IndexRange index = field.index();
    if (index == null) {
      return call("separated", max, cell(field.type()));
    }
    String cellAt = "lambda " + expr(index.variable()) + ": " + cell(field.type());
    return call("indexed", expr(index.range().low()), max, cellAt);
  }

  /** A Python function that checks the text of one cell and returns its value. */
  private static String cell(CellType type) {
    if (type instanceof CellType.Numeric number) {
      Object[] ranges = number.ranges().stream().map(range -> call("", bounds(range))).toArray();
      return call("number", list(ranges), number.minPlaces(), number.places());
    }
    return call(
        "word", ((CellType.Word) type).words().stream().map(PythonExporter::quoted).toArray());
  }

  private void repeat(Statement.Repeat repeat, String indent) {
    Statement.Graph graph = repeat.graph();
    if (graph != null) {
      write(indent, edges(repeat) + " = []");
    }
    repeat
        .body()
        .requires()
        .filter(require -> require.rule() instanceof Rule.Distinct)
        .forEach(require -> write(indent, "seen" + require.id() + " = set()"));
    write(
        indent,
        "for "
            + (repeat.index() == null ? "_" : expr(repeat.index().variable()))
            + " in "
            + rounds(repeat)
            + ":");
    block(repeat.body(), indent + INDENT);
    if (graph != null) {
      Object[] ends =
          repeat.body().fields().stream().limit(2).map(f -> call("scalar", name(f))).toArray();
      write(indent + INDENT, call(edges(repeat) + ".append", call("", ends)));
      String rules =
          booleans(
              graph.directed(),
              graph.withoutLoops(),
              graph.withoutRepeats(),
              graph.connected(),
              graph.stronglyConnected(),
              graph.acyclic());
      write(indent, call("graph", edges(repeat), bounds(graph.vertices()), rules));
    }
  }

  private static String rounds(Statement.Repeat repeat) {
    Statement.Until until = repeat.until();
    if (until == null) {
      String first = repeat.index() == null ? "0" : expr(repeat.index().range().low());
      return call("rounds", first, expr(repeat.count()));
    }
    Range count = ((CellType.Numeric) until.count().type()).range();
    String sentinel = until.sentinel() == null ? "None" : quoted(until.sentinel());
    return call("rounds_until", sentinel, until.isBounded() ? bounds(count) : "1, sys.maxsize");
  }

  private void require(Statement.Require require, String indent) {
    String inner = indent;
    if (require.rule() instanceof Rule.ForAll rule) {
      for (IndexRange index : rule.indices()) {
        String values = call("range", bounds(index.range()) + " + 1");
        write(inner, "for " + expr(index.variable()) + " in " + values + ":");
        inner += INDENT;
      }
    }
    write(inner, call("require", condition(require), quoted(require.text())));
  }

  private static String condition(Statement.Require require) {
    if (require.rule() instanceof Rule.ForAll rule) {
      return "not " + expr(rule.filter()) + " or " + expr(rule.condition());
    }
    if (require.rule() instanceof Rule.Distinct rule) {
      return call(
          "is_new",
          "seen" + require.id(),
          list(rule.fields().stream().map(PythonExporter::name).toArray()));
    }
    if (require.rule() instanceof Rule.GridPath path) {
      return call(
          "has_grid_path",
          name(path.grid()),
          pathEnd(path.from()),
          pathEnd(path.to()),
          list(path.open().toArray()));
    }
    if (require.rule() instanceof Rule.GraphPath path) {
      return call(
          "has_path",
          edges(path.edges()),
          bounds(path.graph().vertices()),
          booleans(path.graph().directed()),
          expr(path.from()),
          expr(path.to()));
    }
    return expr(((Rule.Holds) require.rule()).condition());
  }

  private static String pathEnd(Rule.PathEnd end) {
    return end.index() == null ? Long.toString(end.value()) : position(end.index());
  }

  private static String position(Expr.Index index) {
    return call("", index.parts().stream().map(PythonExporter::expr).toArray());
  }

  private static String bounds(Range range) {
    return expr(range.low()) + ", " + expr(range.high());
  }

  private static String edges(Statement.Repeat repeat) {
    return "edges" + repeat.body().id();
  }

  private static String expr(Expr expr) {
    if (expr instanceof Expr.Literal literal) {
      return Long.toString(literal.value());
    }
    if (expr instanceof Expr.Scalar scalar) {
      return call("scalar", name(scalar.field()));
    }
    if (expr instanceof Expr.Variable variable) {
      return "index" + variable.id();
    }
    if (expr instanceof Expr.Index index) {
      return call("at", name(index.field()), position(index));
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

  private static String list(Object... elements) {
    return Arrays.toString(elements);
  }

  private static String booleans(Boolean... flags) {
    return Stream.of(flags).map(flag -> flag ? "True" : "False").collect(Collectors.joining(", "));
  }

  private static String quoted(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }
}
