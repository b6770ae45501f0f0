package dev.gauntlet.format.validate;

import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Rule;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches a grid for the path that a rule demands. A step goes to a cell that shares a side. */
public final class GridSearch {
  public static final int DIRECTIONS = 6;

  private static final int UNSEEN = -2;
  private static final int NO_CELL = -1;

  private final Rule.GridPath rule;
  private final FieldValue grid;
  private final IntPredicate isStart;
  private final IntPredicate isEnd;
  private final long[] open;

  /** Throws ArithmeticException if the coordinates of an end are outside the grid. */
  public GridSearch(Rule.GridPath rule, FieldValue grid, Environment env) {
    this.rule = rule;
    this.grid = grid;
    isStart = matcher(rule.from(), env);
    isEnd = matcher(rule.to(), env);
    Stream<Long> markers =
        Stream.of(rule.from(), rule.to())
            .filter(end -> end.index() == null)
            .map(Rule.PathEnd::value);
    open = Stream.concat(rule.open().stream(), markers).mapToLong(c -> c).sorted().toArray();
    env.countSteps(grid.cells().length);
  }

  public boolean isOpen(int cell) {
    return Arrays.binarySearch(open, grid.cells()[cell]) >= 0;
  }

  public boolean hasPath() {
    return findPath(cell -> false, IntStream.range(0, DIRECTIONS).toArray()).length > 0;
  }

  /**
   * The cells of a path that crosses as few closed cells as possible. Empty if there is none.
   *
   * @param mayCross which closed cells the path may cross
   * @param directions the order in which to try the directions, which are numbered from 0
   */
  public int[] findPath(IntPredicate mayCross, int[] directions) {
    int[] parents = new int[grid.cells().length];
    Arrays.fill(parents, UNSEEN);
    // Closed cells wait until no open cell is left, so each cell is first reached the cheapest way.
    Deque<Integer> openCells = new ArrayDeque<>();
    Deque<Integer> closedCells = new ArrayDeque<>();
    for (int cell = 0; cell < parents.length; cell++) {
      if (isStart.test(cell) && (isOpen(cell) || mayCross.test(cell))) {
        parents[cell] = NO_CELL;
        openCells.add(cell);
      }
    }
    while (!openCells.isEmpty() || !closedCells.isEmpty()) {
      int cell = (openCells.isEmpty() ? closedCells : openCells).remove();
      if (isEnd.test(cell)) {
        return IntStream.iterate(cell, at -> at != NO_CELL, at -> parents[at]).toArray();
      }
      for (int direction : directions) {
        int next = neighbour(cell, direction);
        if (next != NO_CELL && parents[next] == UNSEEN && (isOpen(next) || mayCross.test(next))) {
          parents[next] = cell;
          (isOpen(next) ? openCells : closedCells).add(next);
        }
      }
    }
    return new int[0];
  }

  /** The directions are back and forward along the columns, the rows and the layers. */
  private int neighbour(int cell, int direction) {
    int axis = direction / 2;
    int stride = axis == 0 ? 1 : axis == 1 ? grid.columns() : grid.columns() * grid.rows();
    int length = axis == 0 ? grid.columns() : axis == 1 ? grid.rows() : grid.layers();
    int step = direction % 2 == 0 ? -1 : 1;
    int coordinate = cell / stride % length + step;
    return coordinate < 0 || coordinate >= length ? NO_CELL : cell + step * stride;
  }

  private IntPredicate matcher(Rule.PathEnd end, Environment env) {
    if (end.index() == null) {
      return cell -> grid.cells()[cell] == end.value();
    }
    int offset = grid.offset(rule.grid(), end.index().position(env));
    return cell -> cell == offset;
  }
}
