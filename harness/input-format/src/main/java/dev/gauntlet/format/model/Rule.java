package dev.gauntlet.format.model;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What a require statement demands. */
public sealed interface Rule {
  /** A condition is true. */
  record Holds(Expr condition) implements Rule {}

  /**
   * A condition is true for all values of some indices. A rule over the cells of a field has one
   * hidden index for each coordinate.
   *
   * @param filter selects the values that the rule is about
   * @param borders the fields whose border the rule is about
   */
  record ForAll(List<IndexRange> indices, Expr filter, Expr condition, List<Field> borders)
      implements Rule {
    /** Runs a test for each selected value. If it fails, the indices keep the failing values. */
    public boolean allMatch(Environment env, BooleanSupplier test) {
      return allMatch(env, test, 0);
    }

    private boolean allMatch(Environment env, BooleanSupplier test, int depth) {
      if (depth == indices.size()) {
        return filter.eval(env) == 0 || test.getAsBoolean();
      }
      IndexRange index = indices.get(depth);
      long count = Math.max(0, index.count().eval(env));
      env.countSteps(count);
      for (long i = 0; i < count; i++) {
        index.assign(env, i);
        if (!allMatch(env, test, depth + 1)) {
          return false;
        }
      }
      return true;
    }
  }

  /** No two rounds of the enclosing repeat have the same values in all of these fields. */
  record Distinct(List<Field> fields) implements Rule {
    /** The values of one round, in a form that a set compares by content. */
    public LongBuffer tuple(Function<Field, FieldValue> values) {
      LongStream.Builder tuple = LongStream.builder();
      for (Field field : fields) {
        long[] cells = values.apply(field).cells();
        tuple.add(cells.length);
        Arrays.stream(cells).forEach(tuple);
      }
      return LongBuffer.wrap(tuple.build().toArray());
    }
  }

  /** A path of cells that share a side joins two cells of a grid, and uses only open cells. */
  record GridPath(Field grid, PathEnd from, PathEnd to, Set<Long> open) implements Rule {}

  /** An end of a path in a grid: the open cell at {@code index}, or any cell with a value. */
  record PathEnd(Expr.@Nullable Index index, long value) {}

  /**
   * A path of edges leads from one vertex to another.
   *
   * @param block the id of the block that holds the edge list
   */
  record GraphPath(Statement.Repeat edges, Statement.Graph graph, int block, Expr from, Expr to)
      implements Rule {
    /** Evaluates an end to a vertex that counts from 0, or throws if there is no such vertex. */
    public int vertex(Expr end, Environment env) {
      long label = end.eval(env);
      long first = graph.vertices().low().eval(env);
      if (label < first || label > graph.vertices().high().eval(env)) {
        throw new ArithmeticException(label + " is not a vertex");
      }
      return Math.toIntExact(label - first);
    }
  }
}
