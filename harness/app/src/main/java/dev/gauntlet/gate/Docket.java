package dev.gauntlet.gate;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.gate.Layout.Claim;
import dev.gauntlet.gate.Note.Level;
import dev.gauntlet.gate.ProblemChange.Kind;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.Verification;
import dev.gauntlet.verify.Verifier;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The gate's work on one problem. It decides which version of the problem a verdict comes from. */
final class Docket {
  private final Context context;
  private final String id;
  private final String folder;
  private final boolean inBase;
  private final List<Note> notes = new ArrayList<>();
  private Optional<Problem> before = Optional.empty();
  private List<Diagnostic> whyBroken = List.of();
  private Optional<Verification> after = Optional.empty();

  /** What the problems of one run share. */
  record Context(
      Change change,
      Settings settings,
      Map<String, Path> bundled,
      Workspace workspace,
      Gauntlet gauntlet,
      UnaryOperator<Problem> limited,
      Progress progress) {}

  Docket(Context context, String id) {
    this.context = context;
    this.id = id;
    this.folder = "problems/" + id;
    this.inBase = context.change().base().problemIds().contains(id);
    Checkout trusted = context.workspace().checkout(context.change().base());
    try {
      Path path = inBase ? trusted.write(folder) : context.bundled().get(id);
      before =
          Optional.ofNullable(path)
              .map(found -> context.gauntlet().load(found))
              .map(context.limited());
    } catch (BadInputException broken) {
      whyBroken = broken.diagnostics();
    }
  }

  List<Note> notes() {
    return notes;
  }

  private boolean isNew() {
    return !inBase && !context.bundled().containsKey(id);
  }

  /** Call it if the pull request touches the problem, and before judging. */
  ProblemChange review(Set<String> otherIds) {
    Change change = context.change();
    Verifier verifier =
        new Verifier(context.gauntlet().withIsolation(Isolation.FRESH_PROCESS), context.progress());
    Review review = new Review(change, context.workspace(), verifier, context.limited());
    if (!change.merged().has(folder)) {
      if (change.merged().has("solutions/" + id) && !context.bundled().containsKey(id)) {
        fail("solutions/" + id, "these solutions are left with no problem", "Remove them too.");
      }
      return new ProblemChange(id, Kind.REMOVED, List.of(), Optional.empty());
    }
    if (isNew()) {
      otherIds.stream()
          .filter(other -> plain(other).equalsIgnoreCase(plain(id)))
          .forEach(other -> fail(folder, "this id is too like '" + other + "'", "Choose another."));
    }
    after = Optional.of(review.verify(id, context.settings()));
    Kind known = inBase ? Kind.CHANGED : Kind.SHADOWING;
    List<String> differences = review.differences(id, before, after.get().problem());
    return new ProblemChange(id, isNew() ? Kind.NEW : known, differences, after);
  }

  /** Without what a file system may ignore, or an eye miss. */
  private static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).replaceAll("[\\p{C}\\p{Z}.]", "");
  }

  List<Ruling> judge(List<Claim> claims) {
    List<Ruling> rulings = new ArrayList<>();
    if (claims.isEmpty()) {
      return rulings;
    }
    Optional<Problem> problem = isNew() ? after.flatMap(Verification::problem) : before;
    if (problem.isEmpty()) {
      reportBroken(whyBroken, claims);
      return rulings;
    }
    try (ProblemPrograms tools = context.gauntlet().programs(problem.get())) {
      Gauntlet gauntlet = context.gauntlet().withProgress(context.progress());
      Trial trial =
          new Trial(gauntlet, tools, gauntlet.buildSuite(tools), context.settings().stress());
      for (Claim claim : claims) {
        rule(trial, claim).map(this::excused).ifPresent(rulings::add);
      }
    } catch (BadInputException broken) {
      reportBroken(broken.diagnostics(), claims.subList(rulings.size(), claims.size()));
    } catch (JudgeFailureException fault) {
      notes.add(new Note(Level.FAULT, fault.diagnostic()));
    }
    return rulings;
  }

  private Optional<Ruling> rule(Trial trial, Claim claim) {
    Optional<Problem> changed = after.flatMap(Verification::problem);
    if (changed.isPresent() && claim.path().startsWith(folder + "/submissions/")) {
      // Its own package gives a submission its constants, its language and its entry point.
      Path path = changed.get().folder().resolve(claim.path().substring(folder.length() + 1));
      return Optional.of(trial.rule(claim, path, changed.get()));
    }
    return checkOut(claim).map(path -> trial.rule(claim, path, trial.suite().problem()));
  }

  private Optional<Path> checkOut(Claim claim) {
    try {
      return Optional.of(
          context.workspace().checkout(context.change().merged()).write(claim.path()));
    } catch (BadInputException refused) {
      refused.diagnostics().forEach(why -> notes.add(new Note(Level.ERROR, why)));
      return Optional.empty();
    }
  }

  /**
   * A wrong solution may come together with the test that catches it. Only stricter tests can turn
   * AC into a failure, so this is no way to pass by weakening them.
   */
  private Ruling excused(Ruling ruling) {
    Optional<Problem> changed = after.filter(Verification::ok).flatMap(Verification::problem);
    if (ruling.ok()
        || ruling.verdict() != Verdict.AC
        || before.isEmpty()
        || changed.isEmpty()
        || !changed.get().limits().equals(before.get().limits())
        || !changed.get().compare().equals(before.get().compare())) {
      return ruling;
    }
    return after.orElseThrow().solutions().stream()
        .filter(judged -> judged.solution().path().toString().equals(ruling.solution()))
        .map(JudgedSolution::result)
        .filter(result -> ruling.label().permits(result.verdict()))
        .findFirst()
        .map(
            result ->
                new Ruling(
                    id,
                    ruling.solution(),
                    ruling.label(),
                    result,
                    true,
                    ruling.place(),
                    result.verdict() + " as labelled, by this change's tests; the base's accept it",
                    0,
                    Optional.empty()))
        .orElse(ruling);
  }

  private void reportBroken(List<Diagnostic> reasons, List<Claim> claims) {
    Level level = isNew() ? Level.ERROR : Level.BROKEN;
    for (Diagnostic why : reasons) {
      notes.add(new Note(level, context.workspace().inRepository(why)));
    }
    for (Claim claim : claims) {
      notes.add(
          Note.of(
              level,
              claim.path(),
              "it cannot be judged, because '"
                  + id
                  + "' is broken"
                  + (isNew() ? "" : " in the base"),
              isNew()
                  ? ""
                  : "Mend the problem first, in a pull request that changes no solution."));
    }
  }

  private void fail(String path, String message, String remedy) {
    notes.add(Note.of(Level.ERROR, path, message, remedy));
  }
}
