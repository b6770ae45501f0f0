package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Block;
import dev.gauntlet.format.model.Statement.Graph;
import dev.gauntlet.format.model.Statement.Line;
import dev.gauntlet.format.model.Statement.Repeat;
import dev.gauntlet.format.model.Statement.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parses the statements and blocks of a declaration. This is where parsing starts. */
public final class StatementParser {
  private static final List<String> KEYWORDS = List.of("repeat", "require", "edges");
  private static final List<String> GRAPH_WORDS =
      List.of("tree", "simple", "connected", "directed", "undirected", "acyclic");

  /** Limits the depth of an expression, which every stage walks recursively. */
  private static final int MAX_LINE_LENGTH = 500;

  private final Deque<LineScanner> lines = new ArrayDeque<>();
  private final SymbolTable scope = new SymbolTable();

  private StatementParser() {}

  public static Declaration parse(String text, Place start) {
    StatementParser parser = new StatementParser();
    int number = Math.max(1, start.line());
    for (String line : text.lines().toList()) {
      LineScanner scanner = new LineScanner(line, start.at(number++, Math.max(1, start.column())));
      if (scanner.atEnd()) {
        continue;
      }
      if (line.length() > MAX_LINE_LENGTH) {
        throw scanner.error(MAX_LINE_LENGTH, "this line is too long", "Keep it to 500 characters.");
      }
      parser.lines.add(scanner);
    }
    if (parser.lines.isEmpty()) {
      throw new BadInputException(
          start, "the format is empty", "Declare a line such as n: int 1..100");
    }
    Block root = parser.block(parser.lines.element());
    if (!parser.lines.isEmpty()) {
      throw misaligned(parser.lines.element());
    }
    return parser.scope.toDeclaration(root);
  }

  private Block block(LineScanner first) {
    scope.open();
    List<Statement> statements = new ArrayList<>();
    while (!lines.isEmpty() && lines.element().indent() >= first.indent()) {
      LineScanner scanner = lines.remove();
      if (scanner.indent() > first.indent()) {
        throw misaligned(scanner);
      }
      int slot = (int) statements.stream().filter(Repeat.class::isInstance).count();
      statements.add(statement(scanner, slot));
    }
    if (statements.stream().allMatch(Require.class::isInstance)) {
      throw first.error(first.indent(), "this block reads no input", "Declare a field in it.");
    }
    return close(statements);
  }

  private Block close(List<Statement> statements) {
    int id = scope.current();
    scope.close();
    List<Repeat> inner =
        statements.stream().filter(Repeat.class::isInstance).map(Repeat.class::cast).toList();
    scope.repeats.addAll(inner);
    List<Field> fields = scope.fields.stream().filter(f -> f.block() == id).toList();
    return new Block(id, List.copyOf(statements), fields, inner);
  }

  private Statement statement(LineScanner scanner, int slot) {
    int start = scanner.position();
    String word = scanner.name();
    if (word.isEmpty() || scanner.sees(":")) {
      if (scanner.take(":") && scanner.take("edges")) {
        return edges(scanner, start, slot);
      }
      scanner.moveTo(start);
      return new Line(new FieldParser(scanner, scope).fields(List.of()));
    }

    return switch (word) {
      case "repeat" -> repeat(scanner, slot);
      case "require" -> require(scanner, start);
      case "edges" -> edges(scanner, start, slot);
      default ->
          throw scanner.error(
              start,
              "'" + word + "' is neither a keyword nor followed by ':'",
              Suggestions.nearest(word, KEYWORDS).isPresent()
                  ? Suggestions.among(word, KEYWORDS)
                  : "Write a field like this: " + word + ": int 1..100");
    };
  }

  private Repeat repeat(LineScanner scanner, int slot) {
    if (scanner.peekName().equals("until") && scope.find("until").isEmpty()) {
      throw scanner.expected("the number of rounds", "Write a count, as in: repeat T");
    }
    Expr count = new FieldParser(scanner, scope).size().low();
    if (!scanner.atEnd()) {
      throw scanner.expected("the end of the line", "Put what is repeated below, indented.");
    }
    if (lines.isEmpty() || lines.element().indent() <= scanner.indent()) {
      throw scanner.error(
          scanner.indent(), "this repeat has no block", "Indent the lines that it repeats.");
    }
    return new Repeat(slot, count, block(lines.element()), null);
  }

  private Require require(LineScanner scanner, int start) {
    int from = scanner.position();
    Expr condition = new ExprParser(scanner, scope).condition();
    if (!scanner.atEnd()) {
      throw scanner.expected("the end of the line", "Join conditions with 'and' or 'or'.");
    }
    Require require =
        new Require(scope.requires.size(), condition, scanner.since(from), scanner.place(start));
    scope.requires.add(require);
    return require;
  }

  private Repeat edges(LineScanner scanner, int start, int slot) {
    FieldParser fields = new FieldParser(scanner, scope);
    Expr count = fields.size().low();
    scanner.expect("of", "Write it like this: edges M of 1..N simple connected");
    Range vertices = fields.range(false);
    Set<String> words = new HashSet<>();
    while (!scanner.atEnd() && !scanner.sees(",")) {
      if (!GRAPH_WORDS.contains(scanner.peekName())) {
        throw scanner.expected("a kind of graph or ','", GRAPH_WORDS);
      }
      words.add(scanner.name());
    }
    if (words.contains("directed") && words.contains("undirected")) {
      throw scanner.error(start, "this graph is both directed and undirected", "Remove one word.");
    }
    // The direction of the edges does not matter for a tree.
    boolean tree = words.contains("tree");
    Graph graph =
        new Graph(
            vertices,
            words.contains("simple"),
            tree || words.contains("connected"),
            !tree && words.contains("directed"),
            tree || words.contains("acyclic"));
    scope.open();
    List<Field> ends =
        List.of(
            fields.edgeEnd("the first vertex", start, vertices),
            fields.edgeEnd("the second vertex", start, vertices));
    return new Repeat(slot, count, close(List.of(new Line(fields.fields(ends)))), graph);
  }

  private static BadInputException misaligned(LineScanner scanner) {
    return scanner.error(
        scanner.indent(),
        "this line is indented unlike its block",
        "Align it with the lines above; only the block of a repeat goes deeper.");
  }
}
