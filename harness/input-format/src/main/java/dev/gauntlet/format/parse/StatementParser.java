package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.IndexRange;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Rule;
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
  private static final List<String> KEYWORDS = List.of("repeat", "require", "edges", "blank");
  private static final List<String> GRAPH_WORDS =
      List.of(
          "tree",
          "simple",
          "connected",
          "strongly connected",
          "directed",
          "undirected",
          "acyclic",
          "without loops",
          "without repeats");

  /** The number of rounds that are drawn for a "repeat until" that declares no range. */
  private static final Range DEFAULT_ROUNDS =
      new Range(Expr.Literal.ONE, new Expr.Literal(100_000), "1", "100000");

  /** Limits the depth of an expression, which every stage walks recursively. */
  private static final int MAX_LINE_LENGTH = 500;

  private final Deque<LineScanner> lines = new ArrayDeque<>();
  private final SymbolTable scope = new SymbolTable();
  private boolean hasReadToTheEnd;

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
    if (hasReadToTheEnd && (!word.equals("require") || scanner.sees(":"))) {
      throw scanner.error(
          start,
          "no input is left after 'repeat until end'",
          "Indent this line into the repeat, or move it above.");
    }
    if (word.isEmpty() || scanner.sees(":")) {
      if (scanner.take(":") && scanner.take("edges")) {
        return edges(scanner, word, start, slot);
      }
      scanner.moveTo(start);
      return new Line(new FieldParser(scanner, scope).fields(List.of()));
    }

    return switch (word) {
      case "repeat" -> repeat(scanner, slot);
      case "require" -> require(scanner, start);
      case "edges" -> edges(scanner, "", start, slot);
      case "line", "blank" -> literalLine(scanner, word, start);
      default ->
          throw scanner.error(
              start,
              "'" + word + "' is neither a keyword nor followed by ':'",
              Suggestions.nearest(word, KEYWORDS).isPresent()
                  ? Suggestions.among(word, KEYWORDS)
                  : "Write a field like this: " + word + ": int 1..100");
    };
  }

  private Line literalLine(LineScanner scanner, String keyword, int start) {
    String text = "";
    if (keyword.equals("blank")) {
      scanner.expect("line", "Write 'blank line', or put ':' after the name of a field.");
    } else if (scanner.sees("\"")) {
      text = scanner.quotedLine();
    } else {
      throw scanner.expected(
          "text in double quotes", "Write 'line \"END\"', or put ':' after the name of a field.");
    }
    return new Line(List.of(new FieldParser(scanner, scope).literalLine(start, text)));
  }

  private Repeat repeat(LineScanner scanner, int slot) {
    TypeParser types = new TypeParser(scanner, scope);
    if (scanner.seesNameBefore("in")) {
      IndexRange index = types.indexRange();
      Block body = body(scanner);
      scope.boundNames.remove(index.variable().name());
      return new Repeat(slot, index.count(), body, null, index, null);
    }
    int start = scanner.position();
    // A field may be named "until", and then "repeat until" is an ordinary repeat.
    boolean isBounded =
        !scanner.peekName().equals("until")
            || (scope.isDeclared("until")
                && !scanner.seesNameBefore("\"")
                && !scanner.seesNameBefore("end"));
    Range rounds = isBounded ? types.sizes() : DEFAULT_ROUNDS;
    if (scanner.take("until")) {
      return repeatUntil(
          scanner,
          slot,
          new FieldParser(scanner, scope).implicitInteger("the number of rounds", start, rounds),
          isBounded);
    }
    if (!rounds.exact()) {
      throw scanner.expected(
          "'until'", "A range of rounds needs an end, as in: repeat 1..100 until \"0\"");
    }
    return new Repeat(slot, rounds.low(), body(scanner), null, null, null);
  }

  private Repeat repeatUntil(LineScanner scanner, int slot, Field count, boolean isBounded) {
    int start = scanner.position();
    String sentinel = scanner.sees("\"") ? scanner.quotedLine() : null;
    if (sentinel == null && !scanner.take("end")) {
      throw scanner.expected(
          "the closing line in double quotes, or 'end'",
          "Write that line as the input has it, as in: repeat until \"0 0\". The block declares only the lines before it.");
    }
    if (sentinel == null && scope.current() != 0) {
      throw scanner.error(
          start,
          "a repeat inside another cannot read to the end",
          "Give it a closing line, as in: repeat until \"0\"");
    }
    Block body = body(scanner);
    hasReadToTheEnd = sentinel == null;
    Statement.Until until = new Statement.Until(count, isBounded, sentinel);
    return new Repeat(slot, new Expr.Scalar(count), body, null, null, until);
  }

  private Block body(LineScanner header) {
    header.expectEnd("Put what is repeated below, indented.");
    if (!hasIndentedLineAfter(header)) {
      throw header.error(
          header.indent(), "this repeat has no block", "Indent the lines that it repeats.");
    }
    return block(lines.element());
  }

  private boolean hasIndentedLineAfter(LineScanner header) {
    return !lines.isEmpty() && lines.element().indent() > header.indent();
  }

  private Require require(LineScanner scanner, int start) {
    int from = scanner.position();
    Rule rule = new RuleParser(scanner, scope).rule();
    Require require =
        new Require(scope.requires.size(), rule, scanner.since(from), scanner.place(start));
    scope.requires.add(require);
    return require;
  }

  private Repeat edges(LineScanner scanner, String name, int start, int slot) {
    TypeParser types = new TypeParser(scanner, scope);
    Expr count = types.size().low();
    scanner.expect("of", "Write it like this: edges M of 1..N simple connected");
    Range vertices = types.range(false);
    int owner = scope.current();
    scope.open();
    // The names of unnamed ends have a space, so no expression can refer to them.
    FieldParser fields = new FieldParser(scanner, scope);
    String example = "Write it like this: edges M of 1..N from u to v";
    boolean named = scanner.take("from");
    Field first =
        fields.implicitInteger(
            named ? types.newName("a name", example) : "the first vertex", start, vertices);
    if (named) {
      scanner.expect("to", example);
    }
    Field second =
        fields.implicitInteger(
            named ? types.newName("a name", example) : "the second vertex", start, vertices);
    Graph graph = graph(scanner, start, vertices, named);
    List<Statement> statements = new ArrayList<>();
    statements.add(new Line(fields.fields(List.of(first, second))));
    while (hasIndentedLineAfter(scanner)) {
      LineScanner line = lines.remove();
      if (!line.take("require") || line.sees(":")) {
        throw misaligned(line);
      }
      statements.add(require(line, line.indent()));
    }
    Repeat repeat = new Repeat(slot, count, close(statements), graph, null, null);
    scope.edgeLists.add(new SymbolTable.EdgeList(name, repeat, graph, owner));
    return repeat;
  }

  private static Graph graph(LineScanner scanner, int start, Range vertices, boolean hasNamedEnds) {
    Set<String> words = new HashSet<>();
    while (!scanner.atEnd() && !scanner.sees(",")) {
      if (scanner.peekName().equals("from")) {
        throw scanner.error(
            scanner.position(),
            "the names of the ends come too late",
            "Put them directly after the range of the vertices.");
      }
      words.add(
          GRAPH_WORDS.stream()
              .filter(word -> scanner.takeAll(word.split(" ")))
              .findFirst()
              .orElseThrow(() -> scanner.expected("a kind of graph or ','", GRAPH_WORDS)));
    }
    boolean tree = words.contains("tree");
    boolean simple = words.contains("simple");
    boolean acyclic = tree || words.contains("acyclic");
    boolean strong = words.contains("strongly connected");
    boolean directed = strong || words.contains("directed");
    if (directed && words.contains("undirected")) {
      throw scanner.error(start, "this graph is both directed and undirected", "Remove one word.");
    }
    if (strong && acyclic) {
      throw scanner.error(
          start, "a strongly connected graph has cycles", "Remove 'acyclic' or 'tree'.");
    }
    // The direction of the edges does not matter for a tree.
    return new Graph(
        vertices,
        directed && !tree,
        simple || acyclic || words.contains("without loops"),
        simple || words.contains("without repeats"),
        tree || strong || words.contains("connected"),
        strong,
        acyclic,
        hasNamedEnds);
  }

  private static BadInputException misaligned(LineScanner scanner) {
    return scanner.error(
        scanner.indent(),
        "this line is indented unlike its block",
        "Align it with the lines above. Only a repeat's block or an edge's rules go deeper.");
  }
}
