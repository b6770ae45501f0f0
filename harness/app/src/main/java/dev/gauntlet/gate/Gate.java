package dev.gauntlet.gate;

import static dev.gauntlet.report.FindingKind.BROKEN_SETTINGS;
import static dev.gauntlet.report.FindingKind.NEEDS_REVIEW;
import static dev.gauntlet.report.FindingKind.NOT_JUDGED;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.gate.git.ChangeSet;
import dev.gauntlet.gate.git.Git;
import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.gate.git.GitTree;
import dev.gauntlet.gate.git.Revisions;
import dev.gauntlet.gate.git.Workspace;
import dev.gauntlet.gate.judge.ProblemChange;
import dev.gauntlet.gate.judge.ProblemGate;
import dev.gauntlet.gate.judge.SolutionResult;
import dev.gauntlet.gate.select.GateSettings;
import dev.gauntlet.gate.select.Selection;
import dev.gauntlet.gate.select.SolutionLocator;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.status.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Judges what changed in the git repository that contains a folder.
 *
 * @param bundledFolder the folder of the problems that come with Gauntlet
 * @param openEngine is called only if there is something to judge
 * @param applyFlags applies the limits and the encoding that were given on the command line
 */
public record Gate(
    Path folder,
    Map<String, String> environment,
    Path bundledFolder,
    Supplier<Gauntlet> openEngine,
    UnaryOperator<Problem> applyFlags,
    Progress progress) {
  /** Runs the gate. A time for stress, if given, replaces the one in the base's settings. */
  public GateResult run(String base, String head, Optional<Duration> stress) {
    Git git = new Git(folder, environment);
    Revisions revisions = Revisions.find(git, base, head);
    ChangeSet changes = ChangeSet.of(git, revisions);
    Map<String, Path> bundled = bundledProblems(git);
    Set<String> trusted = problemIds(changes.base(), bundled);
    GateSettings ofBase = baseSettings(git, changes, trusted, base);
    GateSettings settings = stress.map(ofBase::withStress).orElse(ofBase);
    SolutionLocator locator = new SolutionLocator(settings, Languages.of(environment));
    Selection selection = new Selection(changes, locator, trusted);

    List<Finding> findings = new ArrayList<>(selection.findings());
    findings.addAll(checkSettings(git, changes, ofBase, problemIds(changes.merged(), bundled)));
    if (head.equals("HEAD")) {
      checkUncommitted(git, locator).ifPresent(findings::add);
    }
    List<SolutionResult> solutions = new ArrayList<>();
    List<ProblemChange> problems = new ArrayList<>();
    Set<String> ids = selection.affectedProblems();
    if (!ids.isEmpty()) {
      try (Gauntlet gauntlet = openEngine.get();
          Workspace workspace = new Workspace(git, new Cache(Cache.location(environment)))) {
        var context =
            new ProblemGate.Context(
                changes, settings, bundled, workspace, gauntlet, applyFlags, progress);
        for (String id : ids) {
          ProblemGate problem = new ProblemGate(context, id);
          if (selection.isProblemChanged(id)) {
            problems.add(problem.review(trusted));
          }
          solutions.addAll(problem.judge(selection.solutionsTo(id)));
          findings.addAll(problem.findings());
        }
      }
    }
    return new GateResult(revisions, solutions, problems, findings);
  }

  /**
   * In Gauntlet's own clone the bundled problems belong to the pull request, so none is trusted.
   */
  private Map<String, Path> bundledProblems(Git git) {
    Optional<Path> own =
        git.workTree()
            .map(root -> root.resolve("problems"))
            .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS));
    try {
      if (own.isPresent()
          && Files.exists(bundledFolder)
          && Files.isSameFile(own.get(), bundledFolder)) {
        return Map.of();
      }
    } catch (IOException e) {
      throw BadInputException.unreadable(bundledFolder, e);
    }
    return new Catalog(bundledFolder, bundledFolder).all();
  }

  private static Set<String> problemIds(GitTree tree, Map<String, Path> bundled) {
    Set<String> ids = tree.problemIds();
    ids.addAll(bundled.keySet());
    return ids;
  }

  /** If the base's settings are broken, only a pull request that changes nothing else can pass. */
  private static GateSettings baseSettings(
      Git git, ChangeSet changes, Set<String> ids, String base) {
    try {
      return GateSettings.read(git, changes.base(), ids);
    } catch (BadInputException e) {
      List<GitFile> touched = changes.touched().files();
      if (!touched.isEmpty()
          && touched.stream().allMatch(f -> f.path().matches("gauntlet\\.ya?ml"))) {
        return GateSettings.DEFAULT;
      }
      String remedy =
          "\nThis is in " + base + ". Fix it in a pull request that changes nothing else.";
      throw new BadInputException(
          e.diagnostics().stream()
              .map(d -> new Diagnostic(d.place(), d.message(), (d.remedy() + remedy).strip()))
              .toList());
    }
  }

  /** Settings that are broken after the merge would stop every later pull request. */
  private static List<Finding> checkSettings(
      Git git, ChangeSet changes, GateSettings ofBase, Set<String> ids) {
    Set<Diagnostic> warnings = new LinkedHashSet<>(ofBase.warnings());
    try {
      warnings.addAll(GateSettings.read(git, changes.merged(), ids).warnings());
    } catch (BadInputException e) {
      return BROKEN_SETTINGS.of(Severity.ERROR, e.diagnostics());
    }
    if (changes.touched().contains(GateSettings.FILE)) {
      String message = "the gate's settings are changed, but this run used those of the base";
      warnings.add(new Diagnostic(GateSettings.PLACE, message, "They apply once merged."));
    }
    return NEEDS_REVIEW.of(Severity.WARNING, List.copyOf(warnings));
  }

  private static Optional<Finding> checkUncommitted(Git git, SolutionLocator locator) {
    String message = "changes that are not committed, such as this one, were not judged";
    return git.uncommittedFiles().stream()
        .filter(file -> file.isWithin("problems") || locator.locate(file).isPresent())
        .findFirst()
        .map(file -> NOT_JUDGED.warning(file.place(), message, "Commit them, and run it again."));
  }
}
