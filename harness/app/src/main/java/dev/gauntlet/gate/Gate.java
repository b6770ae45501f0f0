package dev.gauntlet.gate;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.gate.Layout.Claim;
import dev.gauntlet.gate.Note.Level;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.status.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Judges what changed in the repository around a folder.
 *
 * @param bundledFolder the folder of the problems that come with Gauntlet
 * @param engines opens the engine, which is not needed if there is nothing to judge
 * @param limited applies the limits that were given on the command line
 */
public record Gate(
    Path folder,
    Map<String, String> environment,
    Path bundledFolder,
    Supplier<Gauntlet> engines,
    UnaryOperator<Problem> limited,
    Progress progress) {

  /** The time for stress, if given, replaces that of the base's settings. */
  public Outcome run(String base, String head, Optional<Duration> stress) {
    Git git = new Git(folder, environment);
    Revisions revisions = Revisions.find(git, base, head);
    Change change = Change.of(git, revisions);
    Map<String, Path> bundled = bundled(git);
    Set<String> trusted = idsOf(change.base(), bundled);
    Settings ofBase = baseSettings(git, change, trusted, base);
    Settings settings =
        new Settings(stress.orElse(ofBase.stress()), ofBase.mappings(), ofBase.ignored());
    Layout layout = new Layout(settings, Languages.of(environment));
    Selection selection = new Selection(change, layout, trusted);

    List<Note> notes = new ArrayList<>(selection.notes());
    notes.addAll(ofNewSettings(git, change, idsOf(change.merged(), bundled)));
    if (head.equals("HEAD")) {
      notes.addAll(ofUncommitted(git, layout));
    }
    List<Ruling> rulings = new ArrayList<>();
    List<ProblemChange> problems = new ArrayList<>();
    Set<String> ids = new TreeSet<>(selection.problems());
    selection.solutions().forEach(claim -> ids.add(claim.problem()));
    if (!ids.isEmpty()) {
      try (Gauntlet gauntlet = engines.get();
          Workspace workspace = new Workspace(git)) {
        Docket.Context context =
            new Docket.Context(change, settings, bundled, workspace, gauntlet, limited, progress);
        for (String id : ids) {
          List<Claim> claims =
              selection.solutions().stream().filter(claim -> claim.problem().equals(id)).toList();
          Docket docket = new Docket(context, id);
          if (selection.problems().contains(id)) {
            problems.add(docket.review(trusted));
          }
          rulings.addAll(docket.judge(claims));
          notes.addAll(docket.notes());
        }
      }
    }
    return new Outcome(revisions, rulings, problems, notes);
  }

  /** In Gauntlet's own clone, the bundled problems are the pull request's and count for nothing. */
  private Map<String, Path> bundled(Git git) {
    Optional<String> top = git.ask("rev-parse", "--show-toplevel").line();
    try {
      Path own = Path.of(top.orElse("/nonexistent"), "problems");
      if (Files.exists(own)
          && !Files.isSymbolicLink(own)
          && Files.exists(bundledFolder)
          && Files.isSameFile(own, bundledFolder)) {
        return Map.of();
      }
    } catch (IOException e) {
      throw BadInputException.unreadable(bundledFolder, e);
    }
    return new Catalog(bundledFolder, bundledFolder).all();
  }

  private static Set<String> idsOf(Tree tree, Map<String, Path> bundled) {
    Set<String> ids = tree.problemIds();
    ids.addAll(bundled.keySet());
    return ids;
  }

  private static Settings baseSettings(Git git, Change change, Set<String> ids, String base) {
    try {
      return Settings.read(git, change.base(), ids);
    } catch (BadInputException broken) {
      List<Entry> touched = change.touched().entries();
      if (!touched.isEmpty()
          && touched.stream().allMatch(f -> f.path().matches("gauntlet\\.ya?ml"))) {
        return new Settings(Duration.ZERO, List.of(), List.of());
      }
      String remedy =
          "\nThis is in " + base + ". Mend it in a pull request that changes nothing else.";
      throw new BadInputException(
          broken.diagnostics().stream()
              .map(d -> new Diagnostic(d.place(), d.message(), (d.remedy() + remedy).strip()))
              .toList());
    }
  }

  /** Settings that would be broken after the merge would stop every later pull request. */
  private static List<Note> ofNewSettings(Git git, Change change, Set<String> ids) {
    try {
      Settings.read(git, change.merged(), ids);
    } catch (BadInputException broken) {
      return broken.diagnostics().stream().map(why -> new Note(Level.ERROR, why)).toList();
    }
    if (!change.touched().has(Settings.FILE)) {
      return List.of();
    }
    String message = "the gate's settings are changed; the base's were used";
    return List.of(Note.of(Level.WARNING, Settings.FILE, message, "They apply once merged."));
  }

  private static List<Note> ofUncommitted(Git git, Layout layout) {
    return git
        .ask(
            "status",
            "--porcelain",
            "-z",
            "--no-renames",
            "--untracked-files=all",
            "--ignore-submodules")
        .line()
        .stream()
        .flatMap(listing -> List.of(listing.split("\0")).stream())
        .filter(line -> line.length() > 3)
        .map(line -> new Entry(line.substring(3), Entry.Kind.FILE, ""))
        .filter(file -> file.within("problems") || layout.claim(file).isPresent())
        .limit(1)
        .map(
            file ->
                Note.of(
                    Level.WARNING,
                    file.path(),
                    "changes that are not committed, such as this one, were not judged",
                    "Commit them, and run the gate again."))
        .toList();
  }
}
