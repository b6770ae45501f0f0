package dev.gauntlet.gate.select;

import static dev.gauntlet.report.FindingKind.NEEDS_REVIEW;
import static dev.gauntlet.report.FindingKind.NOT_JUDGED;

import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.gate.git.ChangeSet;
import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Sorts the changed files into solutions to judge, problems to verify, and findings. */
public final class Selection {
  private final ChangeSet changes;
  private final SolutionLocator locator;
  private final Set<String> knownProblems;
  private final List<SolutionLocation> solutions = new ArrayList<>();
  private final SortedSet<String> problems = new TreeSet<>();
  private final List<Finding> findings = new ArrayList<>();

  /** The trusted problems are those of the base and the bundled ones. */
  public Selection(ChangeSet changes, SolutionLocator locator, Set<String> trusted) {
    this.changes = changes;
    this.locator = locator;
    Set<String> declared = changes.base().plus(changes.written()).problemIds();
    changes.touched().files().forEach(file -> selectProblem(file, declared));
    knownProblems = new TreeSet<>(trusted);
    problems.stream()
        .filter(id -> changes.merged().contains("problems/" + id))
        .forEach(knownProblems::add);

    Set<SolutionLocation> changed = new LinkedHashSet<>();
    for (GitFile file : changes.written().files()) {
      Optional<SolutionLocation> solution = locator.locate(file);
      solution.ifPresent(changed::add);
      solution.ifPresentOrElse(one -> warnOfNewLabel(file, one), () -> reportUnmatched(file));
    }
    // A solution of several files also changes when one of them is removed.
    for (GitFile file : changes.removed().files()) {
      locator.locate(file).filter(this::stillExists).ifPresent(changed::add);
    }
    changed.forEach(this::selectSolution);
  }

  /** Returns the ids of the problems that changed or that have a changed solution. */
  public SortedSet<String> affectedProblems() {
    SortedSet<String> ids = new TreeSet<>(problems);
    solutions.forEach(solution -> ids.add(solution.problem()));
    return ids;
  }

  public boolean isProblemChanged(String id) {
    return problems.contains(id);
  }

  public List<SolutionLocation> solutionsTo(String id) {
    return solutions.stream().filter(solution -> solution.problem().equals(id)).toList();
  }

  public List<Finding> findings() {
    return findings;
  }

  private void selectProblem(GitFile file, Set<String> declared) {
    List<String> parts = file.parts();
    if (!parts.get(0).equals("problems")) {
      return;
    }
    if (parts.size() > 2) {
      String id = parts.get(1);
      if (declared.contains(id) || !(id.startsWith(".") || locator.isConfigured(file))) {
        problems.add(id);
      }
    } else if (!file.isRegular() && changes.written().contains(file.path())) {
      refuseLinkOrSubmodule(file);
    }
  }

  private boolean stillExists(SolutionLocation solution) {
    return changes.merged().within(solution.path()).stream()
        .anyMatch(file -> locator.locate(file).isPresent());
  }

  private void warnOfNewLabel(GitFile file, SolutionLocation after) {
    Optional<SolutionLocation> before = changes.movedFrom(file).flatMap(locator::locate);
    String expected = after.label().expectation();
    if (before.isPresent() && !before.get().label().verdicts().equals(after.label().verdicts())) {
      findings.add(
          NEEDS_REVIEW.warning(
              file.place(),
              "this was moved from " + before.get().path() + ", which changes its expected verdict",
              "It was " + before.get().label().expectation() + ", and is now " + expected + "."));
    }
  }

  private void reportUnmatched(GitFile file) {
    boolean expected = file.isWithin("problems") || locator.settings().ignores(file.path());
    if (locator.isSource(file) && !expected) {
      findings.add(NOT_JUDGED.of(Severity.SKIPPED, file.place(), "its path names no problem", ""));
    }
  }

  private void selectSolution(SolutionLocation solution) {
    List<GitFile> files = changes.merged().within(solution.path());
    Optional<GitFile> irregular = files.stream().filter(file -> !file.isRegular()).findFirst();
    String problem = solution.problem();
    if (irregular.isPresent() && (knownProblems.contains(problem) || solution.required())) {
      refuseLinkOrSubmodule(irregular.get());
    } else if (!knownProblems.contains(problem)) {
      boolean loose = solution.path().equals("solutions/" + problem);
      reportNotJudged(
          solution,
          loose ? "it is in no problem's folder" : "there is no problem '" + problem + "'",
          "Put it in solutions/PROBLEM/YOUR-NAME/. " + Suggestions.among(problem, knownProblems));
    } else if (files.stream().noneMatch(locator::isSource)) {
      reportNotJudged(
          solution,
          "it is in no language that Gauntlet knows",
          "Check its extension, or have the base's " + GateSettings.FILE + " ignore it.");
    } else {
      solutions.add(solution);
    }
  }

  private void reportNotJudged(SolutionLocation solution, String message, String remedy) {
    findings.add(
        solution.required()
            ? NOT_JUDGED.error(solution.place(), message, remedy.strip())
            : NOT_JUDGED.of(Severity.SKIPPED, solution.place(), message, ""));
  }

  private void refuseLinkOrSubmodule(GitFile file) {
    String what = file.type() == GitFile.Type.LINK ? "a link" : "a submodule";
    findings.add(
        NOT_JUDGED.error(
            file.place(),
            "this is " + what + ", which the gate does not follow",
            "Commit the files themselves in its place."));
  }
}
