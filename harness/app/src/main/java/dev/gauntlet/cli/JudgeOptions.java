package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.io.Glob;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.suite.ProblemPrograms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code judge} that say which tests run, and how. */
final class JudgeOptions {

  @Option(names = "--all", description = "Run every test, also after a failure, for a score.")
  boolean all;

  @Option(names = "--samples", description = "Run only the samples.")
  boolean samples;

  @Option(
      names = "--test",
      paramLabel = "GLOB",
      description =
          "Run only the tests or groups that match, as in 'large/maze*'. It can be repeated.")
  List<String> patterns = new ArrayList<>();

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description = "A program that checks each output, for a problem with several right answers.")
  @Nullable String checker;

  @Mixin SharedOptions shared = new SharedOptions();

  Extent extent() {
    return all ? Extent.ALL_TESTS : Extent.FIRST_FAILURE;
  }

  /** Loads a problem with the checker given here, and with a time limit that is final. */
  Problem load(Invocation invocation, Gauntlet gauntlet, String name) {
    Problem problem = shared.load(invocation, gauntlet, name);
    Optional<DeclaredProgram> program = invocation.readChecker(checker, problem);
    // A time limit that is measured must come from all the tests, and not from those selected.
    try (ProblemPrograms programs = gauntlet.programs(problem)) {
      return program.map(programs.problem()::withChecker).orElse(programs.problem());
    }
  }

  /** Returns the tests that any of the flags asks for, or all of them if none is given. */
  List<TestSpec> select(Problem problem) {
    if (!samples && patterns.isEmpty()) {
      return problem.tests();
    }
    Set<TestSpec> selected = new HashSet<>();
    if (samples) {
      selected.addAll(samplesOf(problem));
      Usage.require(
          !selected.isEmpty(),
          problem.id() + " has no samples",
          "Leave out --samples, or choose tests with --test. In a plain folder of tests, a sample"
              + " has 'sample' or 'example' in its path.");
    }
    patterns.forEach(pattern -> selected.addAll(matching(problem, pattern)));
    return problem.tests().stream().filter(selected::contains).toList();
  }

  static List<TestSpec> samplesOf(Problem problem) {
    return problem.groups().stream()
        .filter(group -> group.name().equals(Group.SAMPLE))
        .flatMap(group -> group.tests().stream())
        .toList();
  }

  private static List<TestSpec> matching(Problem problem, String pattern) {
    Glob glob = Glob.anywhere(pattern);
    List<TestSpec> found =
        problem.tests().stream().filter(test -> glob.matches(test.name())).toList();
    if (found.isEmpty()) {
      throw Usage.error(
          problem.id() + " has no test that matches '" + pattern + "'",
          Suggestions.among(pattern, problem.tests().stream().map(TestSpec::name).toList()));
    }
    return found;
  }
}
