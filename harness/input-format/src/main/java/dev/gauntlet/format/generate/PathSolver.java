package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Operator;
import dev.gauntlet.format.model.Rule;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.validate.AdjacencyList;
import dev.gauntlet.format.validate.GridSearch;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Changes a grid or an edge list so that it has the path that a rule demands. */
final class PathSolver {
  private final Declaration declaration;
  private final DocumentEnvironment env;
  private final ConditionSolver conditions;
  private final SeededRandom random;

  PathSolver(
      Declaration declaration,
      DocumentEnvironment env,
      ConditionSolver conditions,
      SeededRandom random) {
    this.declaration = declaration;
    this.env = env;
    this.conditions = conditions;
    this.random = random;
  }

  /** Opens as few cells as possible, so that a dense grid becomes a maze with one narrow way. */
  void fix(Rule.GridPath rule) {
    Field field = rule.grid();
    ReservedCells reserved = new ReservedCells(declaration, field);
    placeIfMissing(field, rule.from(), reserved);
    placeIfMissing(field, rule.to(), reserved);
    FieldValue grid = env.get(field);
    GridSearch search = new GridSearch(rule, grid, env);
    if (search.hasPath()) {
      return;
    }
    int[] directions = random.permutation(GridSearch.DIRECTIONS);
    int[] path = search.findPath(cell -> !reserved.contains(grid, cell), directions);
    long open = rule.open().iterator().next();
    long[] cells = grid.cells().clone();
    for (int cell : path.length > 0 ? path : search.findPath(any -> true, directions)) {
      if (!search.isOpen(cell)) {
        cells[cell] = open;
        cells[field.symmetric() ? CellSolver.mirrorOf(cell, grid.columns()) : cell] = open;
      }
    }
    conditions.set(field, grid.with(cells));
  }

  private void placeIfMissing(Field field, Rule.PathEnd end, ReservedCells reserved) {
    FieldValue grid = env.get(field);
    if (end.index() != null || Arrays.stream(grid.cells()).anyMatch(cell -> cell == end.value())) {
      return;
    }
    if (grid.cells().length == 0) {
      throw new ArithmeticException("the grid has no cells");
    }
    int[] order = random.permutation(grid.cells().length);
    int at =
        Arrays.stream(order).filter(i -> !reserved.contains(grid, i)).findFirst().orElse(order[0]);
    conditions.set(field, grid.with(at, end.value()));
  }

  /**
   * Swaps the labels of two vertices, which keeps every rule about the shape of the graph. Returns
   * whether the path was there already.
   */
  boolean checkOrFix(Rule.GraphPath rule, int pass) {
    int from = rule.vertex(rule.from(), env);
    int to = rule.vertex(rule.to(), env);
    Statement.Graph graph = rule.graph();
    if (graph.stronglyConnected() || (graph.connected() && !graph.directed())) {
      return true;
    }
    List<Frame> edges = env.frame(rule.block()).rounds(rule.edges());
    long first = graph.vertices().low().eval(env);
    int[] reached = adjacency(graph, edges, first).reachableFrom(from);
    if (Arrays.stream(reached).anyMatch(vertex -> vertex == to)) {
      return true;
    }
    int target = reached[random.chance(0.5) ? reached.length - 1 : random.nextInt(reached.length)];
    List<Frame> links =
        edges.stream()
            .filter(edge -> GraphSolver.end(edge, 0) != GraphSolver.end(edge, 1))
            .toList();
    // Rules in the rounds of a later repeat share the graph, so each changes only its own target.
    boolean isQuery =
        rule.to() instanceof Expr.Scalar scalar && scalar.field().block() > rule.block();
    if (isQuery || links.isEmpty()) {
      conditions.checkOrFix(Operator.EQUAL.of(rule.to(), new Expr.Literal(first + target)), pass);
      if (!isQuery && !edges.isEmpty()) {
        GraphSolver.setEnds(edges.get(0), rule.from().eval(env), rule.to().eval(env));
      }
    } else if (reached.length == 1) {
      swapLabels(edges, first + from, GraphSolver.end(random.pick(links), 0));
    } else {
      swapLabels(edges, first + to, first + (target == from ? reached[1] : target));
    }
    return false;
  }

  private AdjacencyList adjacency(Statement.Graph graph, List<Frame> edges, long first) {
    AdjacencyList list = new AdjacencyList(graph.vertices().count().eval(env), 2 * edges.size());
    for (Frame edge : edges) {
      list.add(GraphSolver.end(edge, 0) - first, GraphSolver.end(edge, 1) - first);
      if (!graph.directed()) {
        list.add(GraphSolver.end(edge, 1) - first, GraphSolver.end(edge, 0) - first);
      }
    }
    env.countSteps(list.size());
    return list;
  }

  private static void swapLabels(List<Frame> edges, long a, long b) {
    LongUnaryOperator swap = label -> label == a ? b : label == b ? a : label;
    for (Frame edge : edges) {
      GraphSolver.setEnds(
          edge,
          swap.applyAsLong(GraphSolver.end(edge, 0)),
          swap.applyAsLong(GraphSolver.end(edge, 1)));
    }
  }
}
