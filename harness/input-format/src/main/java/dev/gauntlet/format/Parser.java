package dev.gauntlet.format;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.Statement.Block;
import dev.gauntlet.format.Statement.Graph;
import dev.gauntlet.format.Statement.Line;
import dev.gauntlet.format.Statement.Repeat;
import dev.gauntlet.format.Statement.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parses the lines and blocks of a declaration. */
final class Parser {
  private static final List<String> KEYWORDS = List.of("repeat", "require", "edges");
  private static final List<String> GRAPH_WORDS =
      List.of("tree", "simple", "connected", "directed", "acyclic");

  /** Keeps the recursion of every walk over an expression shallow. */
  private static final int LONGEST_LINE = 500;

  private final Deque<Cursor> lines = new ArrayDeque<>();
  private final Scope scope = new Scope();
  private final List<Require> requires = new ArrayList<>();
  private final List<Repeat> repeats = new ArrayList<>();

  private Parser() {}

  static Declaration parse(String text, Place start) {
    Parser parser = new Parser();
    int number = Math.max(1, start.line());
    for (String line : text.lines().toList()) {
      Cursor cursor = new Cursor(line, start.at(number++, Math.max(1, start.column())));
      if (cursor.atEnd()) {
        continue;
      }
      if (line.length() > LONGEST_LINE) {
        throw cursor.error(LONGEST_LINE, "this line is too long", "Keep it to 500 characters.");
      }
      parser.lines.add(cursor);
    }
    if (parser.lines.isEmpty()) {
      throw new BadInputException(
          start, "the format is empty", "Declare a line such as n: int 1..100");
    }
    Block root = parser.block(parser.lines.element());
    if (!parser.lines.isEmpty()) {
      throw misaligned(parser.lines.element());
    }
    Scope scope = parser.scope;
    return new Declaration(
        root,
        List.copyOf(scope.fields),
        List.copyOf(scope.indexes),
        List.copyOf(scope.tallies),
        List.copyOf(scope.totals),
        List.copyOf(parser.requires),
        List.copyOf(parser.repeats));
  }

  private Block block(Cursor first) {
    scope.open();
    List<Statement> statements = new ArrayList<>();
    while (!lines.isEmpty() && lines.element().indent() >= first.indent()) {
      Cursor cursor = lines.remove();
      if (cursor.indent() > first.indent()) {
        throw misaligned(cursor);
      }
      int slot = (int) statements.stream().filter(Repeat.class::isInstance).count();
      statements.add(statement(cursor, slot));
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
    repeats.addAll(inner);
    List<Field> fields = scope.fields.stream().filter(f -> f.block() == id).toList();
    return new Block(id, List.copyOf(statements), fields, inner);
  }

  private Statement statement(Cursor cursor, int slot) {
    int start = cursor.position();
    String word = cursor.name();
    if (cursor.take(":") && cursor.take("edges")) {
      return edges(cursor, start, slot);
    }
    cursor.moveTo(start);
    cursor.name();
    if (word.isEmpty() || cursor.sees(":")) {
      cursor.moveTo(start);
      return new Line(new FieldParser(cursor, scope).fields(List.of()));
    }
    return switch (word) {
      case "repeat" -> repeat(cursor, slot);
      case "require" -> require(cursor, start);
      case "edges" -> edges(cursor, start, slot);
      default ->
          throw cursor.error(
              start,
              "'" + word + "' is neither a keyword nor followed by ':'",
              Suggestions.nearest(word, KEYWORDS).isPresent()
                  ? Suggestions.among(word, KEYWORDS)
                  : "Write a field like this: " + word + ": int 1..100");
    };
  }

  private Repeat repeat(Cursor cursor, int slot) {
    Expr count = new FieldParser(cursor, scope).size().low();
    if (!cursor.atEnd()) {
      throw cursor.expected("the end of the line", "Put what is repeated below, indented.");
    }
    if (lines.isEmpty() || lines.element().indent() <= cursor.indent()) {
      throw cursor.error(
          cursor.indent(), "this repeat has no block", "Indent the lines that it repeats.");
    }
    return new Repeat(slot, count, block(lines.element()), null);
  }

  private Require require(Cursor cursor, int start) {
    int from = cursor.position();
    Expr condition = new ExprParser(cursor, scope).condition();
    if (!cursor.atEnd()) {
      throw cursor.expected("the end of the line", "Join conditions with 'and' or 'or'.");
    }
    Require require =
        new Require(requires.size(), condition, cursor.since(from), cursor.place(start));
    requires.add(require);
    return require;
  }

  private Repeat edges(Cursor cursor, int start, int slot) {
    FieldParser fields = new FieldParser(cursor, scope);
    Expr count = fields.size().low();
    cursor.expect("of", "Write it like this: edges M of 1..N simple connected");
    Range vertices = fields.range(false);
    Set<String> words = new HashSet<>();
    while (!cursor.atEnd() && !cursor.sees(",")) {
      if (!GRAPH_WORDS.contains(cursor.peekName())) {
        throw cursor.expected("a kind of graph or ','", GRAPH_WORDS);
      }
      words.add(cursor.name());
    }
    // A tree is a tree whichever way its edges point.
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
            fields.end("the first vertex", start, vertices),
            fields.end("the second vertex", start, vertices));
    return new Repeat(slot, count, close(List.of(new Line(fields.fields(ends)))), graph);
  }

  private static BadInputException misaligned(Cursor cursor) {
    return cursor.error(
        cursor.indent(),
        "this line is indented unlike its block",
        "Align it with the lines above; only the block of a repeat goes deeper.");
  }
}
