package dev.gauntlet.grade;

import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The test results of one source, as the journal stores them. A JE is never stored, so its test
 * runs again.
 *
 * @param compileError null if the source compiles or has not been compiled yet
 */
record StoredResults(@Nullable String compileError, List<JobTests> batches) {
  static final StoredResults EMPTY = new StoredResults(null, List.of());

  StoredResults {
    batches = List.copyOf(batches);
  }

  /** The results of one job, by {@link AssignedProblem#testKeys test key}. */
  record JobTests(Host host, Map<String, TestResult> tests) {}

  StoredResults plus(JobResult result, AssignedProblem problem) {
    Map<String, TestResult> tests = new LinkedHashMap<>();
    for (TestResult test : result.tests()) {
      if (test.verdict() != Verdict.JE) {
        tests.putIfAbsent(problem.keyOf(test.name()), test);
      }
    }
    boolean compileFailed = result.verdict() == Verdict.CE;
    List<JobTests> all = new ArrayList<>(batches);
    if (compileFailed || !tests.isEmpty()) {
      all.add(new JobTests(result.host(), tests));
    }
    return new StoredResults(compileFailed ? result.message() : null, all);
  }

  /** The results of the problem's current tests, by their current names. */
  Map<String, TestResult> byName(AssignedProblem problem) {
    Map<String, TestResult> byKey = new HashMap<>();
    batches.forEach(batch -> byKey.putAll(batch.tests()));
    Map<String, TestResult> results = new LinkedHashMap<>();
    for (TestCase test : problem.suite().tests()) {
      TestResult result = byKey.get(problem.keyOf(test.name()));
      if (result != null) {
        results.put(test.name(), result.renamed(test.name(), test.group()));
      }
    }
    return results;
  }

  /** The names of the tests that still have to run. */
  List<String> pendingTests(AssignedProblem problem) {
    Map<String, TestResult> results = byName(problem);
    return problem.suite().tests().stream()
        .filter(test -> compileError == null && !results.containsKey(test.name()))
        .filter(test -> !Extent.isFutile(problem.suite(), test, results))
        .map(TestCase::name)
        .toList();
  }

  /** The hosts that reported the compile error or ran one of the problem's current tests. */
  List<Host> hosts(AssignedProblem problem) {
    Set<String> keys = Set.copyOf(problem.testKeys().values());
    return batches.stream()
        .filter(b -> b.tests().isEmpty() || !Collections.disjoint(b.tests().keySet(), keys))
        .map(JobTests::host)
        .distinct()
        .toList();
  }
}
