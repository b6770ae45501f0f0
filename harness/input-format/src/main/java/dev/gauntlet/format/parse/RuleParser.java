package dev.gauntlet.format.parse;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.IndexRange;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Parses the rule that follows "require". */
final class RuleParser {
  private static final String FOR_ALL_EXAMPLE =
      "Write it like this: require for all i in 1..n: a[i] <= i";
  private static final String GRID_EXAMPLE =
      "Write it like this: require path in map from (1, 1) to 'E' through '.'";
  private static final String GRAPH_EXAMPLE = "Write it like this: require path from A to B";

  private final LineScanner scanner;
  private final SymbolTable scope;
  private final ExprParser expressions;
  private final TypeParser types;

  RuleParser(LineScanner scanner, SymbolTable scope) {
    this.scanner = scanner;
    this.scope = scope;
    expressions = new ExprParser(scanner, scope);
    types = new TypeParser(scanner, scope);
  }

  /**
   * A rule starts with two tokens that no condition has, so a field may be named "path" or "for".
   */
  Rule rule() {
    int start = scanner.position();
    Rule rule;
    if (scanner.takeAll("for", "all")) {
      rule = forAll();
    } else if (scanner.takeAll("distinct", "(")) {
      rule = distinct(start);
    } else if (scanner.takeAll("path", "in")) {
      rule = namedPath();
    } else if (scanner.takeAll("path", "from")) {
      rule = graphPath(onlyEdgeList(start));
    } else {
      rule = new Rule.Holds(expressions.condition());
    }
    scanner.expectEnd(
        rule instanceof Rule.Holds || rule instanceof Rule.ForAll
            ? "Join conditions with 'and' or 'or'."
            : "Give each rule a require of its own.");
    return rule;
  }

  private Rule forAll() {
    Set<String> outerNames = Set.copyOf(scope.boundNames.keySet());
    List<IndexRange> indices = new ArrayList<>();
    List<Field> borders = new ArrayList<>();
    Expr filter = Expr.Literal.ONE;
    do {
      int start = scanner.position();
      String name = types.newName("a name", FOR_ALL_EXAMPLE);
      scanner.expect("in", FOR_ALL_EXAMPLE);
      boolean onBorder = scanner.takeAll("border", "(");
      if (onBorder || scanner.seesNameBefore(":") || scanner.seesNameBefore(",")) {
        Field field = expressions.wholeField();
        List<IndexRange> coordinates = bindCell(name, field);
        indices.addAll(coordinates);
        if (onBorder) {
          scanner.expect(")", "Close the parenthesis of border().");
          borders.add(field);
          filter = Operator.AND.of(filter, isOnBorder(coordinates));
        }
      } else {
        scanner.moveTo(start);
        indices.add(types.indexRange());
      }
    } while (scanner.take(","));
    scanner.expect(":", FOR_ALL_EXAMPLE);
    Expr condition = expressions.condition();
    scope.boundNames.keySet().retainAll(outerNames);
    return new Rule.ForAll(List.copyOf(indices), filter, condition, List.copyOf(borders));
  }

  /** Makes a name stand for a cell of a field, and returns the hidden indices of that cell. */
  private List<IndexRange> bindCell(String name, Field field) {
    List<IndexRange> indices = new ArrayList<>();
    Expr layer =
        field.layers() == null ? Expr.Literal.ONE : addIndex(indices, field, field.layerCount());
    boolean isGrid = field.shape() == Field.Shape.GRID;
    Expr row = isGrid ? addIndex(indices, field, field.rows()) : Expr.Literal.ONE;
    Expr columns =
        isGrid ? field.columns().high() : scope.newAggregate(Expr.Aggregate.Kind.LEN, field, 0);
    scope.boundNames.put(
        name, scope.newIndex(field, layer, row, addIndex(indices, field, columns)));
    return indices;
  }

  private Expr addIndex(List<IndexRange> indices, Field field, Expr size) {
    // A condition is 0 when false, so the index of an absent field takes no values.
    Expr count = field.condition() == null ? size : Operator.TIMES.of(field.condition(), size);
    Expr.Variable variable = scope.newVariable("index");
    indices.add(new IndexRange(variable, new Range(Expr.Literal.ONE, count, "1", "")));
    return variable;
  }

  private static Expr isOnBorder(List<IndexRange> coordinates) {
    Expr any = Expr.Literal.ZERO;
    for (IndexRange index : coordinates) {
      any = Operator.OR.of(any, Operator.EQUAL.of(index.variable(), index.range().low()));
      any = Operator.OR.of(any, Operator.EQUAL.of(index.variable(), index.range().high()));
    }
    return any;
  }

  private Rule distinct(int ruleStart) {
    List<Field> fields = new ArrayList<>();
    do {
      int start = scanner.position();
      if (scanner.peekName().isEmpty() || scope.boundNames.containsKey(scanner.peekName())) {
        throw scanner.expected("the name of a field", "Write it like this: require distinct(x, y)");
      }
      String name = scanner.name();
      Field field = scope.find(name).orElseGet(() -> expressions.field(start, name));
      if (field.block() != scope.current() || scope.current() == 0) {
        throw scanner.error(
            ruleStart,
            "distinct() compares the rounds of a repeat, and " + name + " is not in this repeat",
            "Put the rule in the block that declares it. For one array, write: array n of int 1..9 distinct");
      }
      if (!field.alternatives().isEmpty()) {
        throw scanner.error(
            start, name + " has an 'or' word, which distinct() cannot compare", "Use input.check.");
      }
      fields.add(field);
    } while (scanner.take(","));
    scanner.expect(")", "Close the parenthesis of distinct().");
    return new Rule.Distinct(
        fields.stream().distinct().sorted(Comparator.comparingInt(Field::id)).toList());
  }

  private Rule namedPath() {
    for (SymbolTable.EdgeList edges : visibleEdgeLists()) {
      if (!edges.name().isEmpty() && scanner.take(edges.name())) {
        scanner.expect("from", GRAPH_EXAMPLE);
        return graphPath(edges);
      }
    }
    int start = scanner.position();
    Field grid = expressions.wholeField();
    if (grid.shape() != Field.Shape.GRID) {
      throw scanner.error(start, grid.name() + " is not a grid", "Name a grid or an edge list.");
    }
    scanner.expect("from", GRID_EXAMPLE);
    Rule.PathEnd from = pathEnd(grid);
    scanner.expect("to", GRID_EXAMPLE);
    Rule.PathEnd to = pathEnd(grid);
    scanner.expect("through", GRID_EXAMPLE);
    return new Rule.GridPath(grid, from, to, openCells(grid));
  }

  private Rule.PathEnd pathEnd(Field grid) {
    if (!scanner.take("(")) {
      return new Rule.PathEnd(null, expressions.cellOf(grid));
    }
    String remedy =
        "Give the " + (grid.layers() == null ? "" : "layer, the ") + "row and the column.";
    Expr layer = Expr.Literal.ONE;
    if (grid.layers() != null) {
      layer = expressions.number();
      scanner.expect(",", remedy);
    }
    Expr row = expressions.number();
    scanner.expect(",", remedy);
    Expr column = expressions.number();
    scanner.expect(")", remedy);
    return new Rule.PathEnd(scope.newIndex(grid, layer, row, column), 0);
  }

  /** Parses "'.' or '*'", or an alphabet. The set keeps the order of the declaration. */
  private Set<Long> openCells(Field grid) {
    Set<Long> open = new LinkedHashSet<>();
    do {
      int start = scanner.position();
      if (grid.type() instanceof CellType.Alphabet own && scanner.sees("[")) {
        for (char c : scanner.alphabet().characters().toCharArray()) {
          if (own.rank(c) < 0) {
            throw scanner.error(
                start,
                grid.name() + " cannot hold '" + c + "'",
                "Use characters of " + own.source() + ".");
          }
          open.add((long) c);
        }
      } else {
        open.add(expressions.cellOf(grid));
      }
    } while (scanner.take("or"));
    return open;
  }

  private Rule graphPath(SymbolTable.EdgeList edges) {
    Expr from = expressions.number();
    scanner.expect("to", GRAPH_EXAMPLE);
    return new Rule.GraphPath(
        edges.repeat(), edges.graph(), edges.block(), from, expressions.number());
  }

  private SymbolTable.EdgeList onlyEdgeList(int start) {
    List<SymbolTable.EdgeList> visible = visibleEdgeLists();
    if (visible.isEmpty()) {
      throw scanner.error(
          start,
          "no edge list comes before this path",
          "For a path in a grid, name the grid. " + GRID_EXAMPLE);
    }
    if (visible.size() > 1) {
      throw scanner.error(
          start,
          "several edge lists come before this path",
          "Name one, as in 'roads: edges M of 1..N', and write: require path in roads from A to B");
    }
    return visible.get(0);
  }

  private List<SymbolTable.EdgeList> visibleEdgeLists() {
    return scope.edgeLists.stream().filter(edges -> scope.isOpen(edges.block())).toList();
  }
}
