package dev.gauntlet.grade;

import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one source under one set of limits. A JE is never known, so it is run again.
 *
 * @param compileError null if it compiles, or has not been tried
 */
record StoredResults(@Nullable String compileError, List<Batch> batches) {
  static final StoredResults NOTHING = new StoredResults(null, List.of());

  StoredResults {
    batches = List.copyOf(batches);
  }

  /** What one host found, by the keys of the tests. */
  record Batch(Host host, Map<String, TestResult> tests) {}

  StoredResults plus(JobResult result, AssignedProblem task) {
    Map<String, TestResult> byName = new LinkedHashMap<>();
    result.tests().forEach(test -> byName.put(test.name(), test));
    Map<String, TestResult> tests = new LinkedHashMap<>();
    for (int i = 0; i < task.testKeys().size(); i++) {
      TestResult test = byName.get(task.suite().tests().get(i).name());
      if (test != null && test.verdict() != Verdict.JE) {
        tests.putIfAbsent(task.testKeys().get(i), test);
      }
    }
    boolean failed = result.verdict() == Verdict.CE;
    List<Batch> all = new ArrayList<>(batches);
    if (failed || !tests.isEmpty()) {
      all.add(new Batch(result.host(), tests));
    }
    return new StoredResults(failed ? result.message() : null, all);
  }

  /** The results that hold for the task's tests today, by their names today, in their order. */
  Map<String, TestResult> results(AssignedProblem task) {
    Map<String, TestResult> known = new LinkedHashMap<>();
    batches.forEach(batch -> known.putAll(batch.tests()));
    Map<String, TestResult> results = new LinkedHashMap<>();
    for (int i = 0; i < task.testKeys().size(); i++) {
      TestCase test = task.suite().tests().get(i);
      TestResult result = known.get(task.testKeys().get(i));
      if (result != null) {
        results.put(test.name(), result.renamed(test.name(), test.group()));
      }
    }
    return results;
  }

  /** The names of the tests that still have to run. */
  List<String> outstanding(AssignedProblem task) {
    if (compileError != null) {
      return List.of();
    }
    Map<String, TestResult> results = results(task);
    return task.suite().tests().stream()
        .filter(test -> !results.containsKey(test.name()))
        .filter(test -> !Extent.isFutile(task.suite(), test, results))
        .map(TestCase::name)
        .toList();
  }

  List<Host> hosts(AssignedProblem task) {
    Set<String> keys = Set.copyOf(task.testKeys());
    return batches.stream()
        .filter(b -> b.tests().isEmpty() || b.tests().keySet().stream().anyMatch(keys::contains))
        .map(Batch::host)
        .distinct()
        .toList();
  }
}
