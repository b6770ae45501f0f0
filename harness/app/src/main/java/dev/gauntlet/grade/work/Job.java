package dev.gauntlet.grade.work;

import dev.gauntlet.limits.Limits;
import java.util.List;
import java.util.Map;

/**
 * One unit of work: a source, and the tests that it still has to run.
 *
 * @param id the same for the same work, also after a restart
 * @param problem the {@link AssignedProblem#hash} of the problem
 * @param source the bytes of each file by its relative name
 * @param tests their names
 */
public record Job(
    int schema,
    String id,
    String problem,
    Limits limits,
    boolean cold,
    Map<String, byte[]> source,
    List<String> tests) {

  public static final int SCHEMA = 1;

  public Job {
    if (schema != SCHEMA) {
      throw new IllegalArgumentException("a job of schema " + schema + " is not one of " + SCHEMA);
    }
    if (source.isEmpty() || tests.isEmpty()) {
      throw new IllegalArgumentException("a job needs a source and a test");
    }
    source = Map.copyOf(source);
    tests = List.copyOf(tests);
  }
}
