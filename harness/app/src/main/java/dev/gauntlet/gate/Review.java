package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.verify.Finding;
import dev.gauntlet.verify.Verification;
import dev.gauntlet.verify.Verifier;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.LabelledSolution;
import dev.gauntlet.verify.solution.Solutions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Verifies a problem as the pull request leaves it, and says how it differs from the base's. */
record Review(
    Change change, Workspace workspace, Verifier verifier, UnaryOperator<Problem> limited) {
  private static final int MAX_NAMED = 5;

  Verification verify(String id, Settings settings) {
    List<Entry> files = new ArrayList<>(change.merged().within("problems/" + id));
    change.merged().within("solutions/" + id).stream()
        .filter(file -> !settings.ignores(file.path()))
        .forEach(files::add);
    Checkout checkout = workspace.checkout(new Tree(files));
    Verification found;
    try {
      Path folder = checkout.write("problems/" + id);
      checkout.write("solutions/" + id);
      found = verifier.verify(folder, Solutions.foldersOf(folder), limited);
    } catch (BadInputException e) {
      return broken(id, e.diagnostics());
    }
    return new Verification(
        id,
        found.problem(),
        found.findings().stream()
            .map(f -> new Finding(f.kind(), f.severity(), workspace.inRepository(f.diagnostic())))
            .toList(),
        found.reference().map(this::inRepository),
        found.solutions().stream().map(this::inRepository).toList(),
        found.time(),
        found.mutants());
  }

  private static Verification broken(String id, List<Diagnostic> reasons) {
    List<Finding> findings =
        reasons.stream()
            .map(why -> new Finding(Finding.Kind.BROKEN_PROBLEM, Finding.Severity.BROKEN, why))
            .toList();
    return new Verification(
        id,
        Optional.empty(),
        findings,
        Optional.empty(),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  private JudgedSolution inRepository(JudgedSolution judged) {
    Path path = Path.of(workspace.inRepository(Place.of(judged.solution().path()).file()));
    LabelledSolution solution = new LabelledSolution(path, judged.solution().label());
    return new JudgedSolution(solution, judged.program(), judged.result());
  }

  /** Either version is absent if it does not exist or does not load. */
  List<String> differences(String id, Optional<Problem> before, Optional<Problem> after) {
    List<String> lines = new ArrayList<>();
    if (before.isPresent() && after.isPresent()) {
      if (!before.get().limits().equals(after.get().limits())) {
        lines.add("Limits: were " + limits(before.get()) + "; are " + limits(after.get()) + ".");
      }
      if (!before.get().compare().equals(after.get().compare())) {
        lines.add("Outputs are compared in another way.");
      }
      list(lines, "Tests removed", onlyIn(before.get(), after.get()));
      list(lines, "Tests added", onlyIn(after.get(), before.get()));
    }
    if (before.isPresent()) {
      list(lines, "Files written", paths(change.written(), "problems/" + id));
      list(lines, "Files removed", paths(change.removed(), "problems/" + id));
      list(lines, "Solutions removed", paths(change.removed(), "solutions/" + id));
    }
    return lines;
  }

  private static String limits(Problem problem) {
    Limits limits = problem.limits();
    return String.join(
        ", ",
        limits.time(),
        limits.memoryMb() + " MB",
        Limits.size(limits.outputBytes()) + " of output",
        Limits.size(limits.sourceBytes()) + " of source");
  }

  private static List<String> onlyIn(Problem problem, Problem other) {
    Set<String> theirs = Set.copyOf(testNames(other));
    return testNames(problem).stream().filter(name -> !theirs.contains(name)).toList();
  }

  private static List<String> testNames(Problem problem) {
    return problem.groups().stream()
        .map(Group::tests)
        .flatMap(List::stream)
        .map(TestSpec::name)
        .toList();
  }

  private static List<String> paths(Tree tree, String folder) {
    return tree.within(folder).stream()
        .map(file -> file.path().substring(Math.min(file.path().length(), folder.length() + 1)))
        .toList();
  }

  private static void list(List<String> lines, String what, List<String> names) {
    if (!names.isEmpty()) {
      int more = names.size() - MAX_NAMED;
      String some = names.stream().limit(MAX_NAMED).collect(Collectors.joining(", "));
      lines.add(what + ": " + some + (more > 0 ? " and " + more + " more" : ""));
    }
  }
}
