package dev.gauntlet.gate.judge;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.gate.git.ChangeSet;
import dev.gauntlet.gate.git.GitTree;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.report.TextFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the differences between two versions of a problem that a maintainer should review. */
final class ProblemDiff {
  private static final int MAX_NAMES = 5;

  private ProblemDiff() {}

  /** The new version is empty if it does not load. */
  static List<String> of(ChangeSet changes, String id, Problem before, Optional<Problem> after) {
    List<String> lines = new ArrayList<>();
    if (after.isPresent()) {
      if (!before.limits().equals(after.get().limits())) {
        lines.add("Limits: were " + limits(before) + "; are " + limits(after.get()) + ".");
      }
      if (!before.compare().equals(after.get().compare())) {
        lines.add("Outputs are compared in another way.");
      }
      addList(lines, "Tests removed", testsOnlyIn(before, after.get()));
      addList(lines, "Tests added", testsOnlyIn(after.get(), before));
    }
    addList(lines, "Files written", paths(changes.written(), "problems/" + id));
    addList(lines, "Files removed", paths(changes.removed(), "problems/" + id));
    addList(lines, "Solutions removed", paths(changes.removed(), "solutions/" + id));
    return lines;
  }

  private static String limits(Problem problem) {
    Limits limits = problem.limits();
    return "%s, %s of output, %s of source"
        .formatted(
            TextFormat.limits(limits),
            Limits.size(limits.outputBytes()),
            Limits.size(limits.sourceBytes()));
  }

  private static List<String> testsOnlyIn(Problem problem, Problem other) {
    Set<String> others = testNames(other).collect(Collectors.toSet());
    return testNames(problem).filter(name -> !others.contains(name)).toList();
  }

  private static Stream<String> testNames(Problem problem) {
    return problem.groups().stream().flatMap(group -> group.tests().stream()).map(TestSpec::name);
  }

  private static List<String> paths(GitTree tree, String folder) {
    return tree.within(folder).stream()
        .map(file -> file.path().substring(Math.min(file.path().length(), folder.length() + 1)))
        .toList();
  }

  private static void addList(List<String> lines, String heading, List<String> names) {
    if (!names.isEmpty()) {
      lines.add(heading + ": " + SafeText.list(names, MAX_NAMES));
    }
  }
}
