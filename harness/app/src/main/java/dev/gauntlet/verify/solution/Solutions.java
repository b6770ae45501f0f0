package dev.gauntlet.verify.solution;

import dev.gauntlet.io.Folders;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.SolutionRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A problem's labelled solutions. Each file or folder in a label's folder is one solution.
 *
 * @param strays what lies among them and holds no source, so that it cannot be judged
 */
public record Solutions(List<LabelledSolution> all, List<Path> strays) {
  public Solutions {
    all = List.copyOf(all);
    strays = List.copyOf(strays);
  }

  /**
   * Where a problem's solutions are kept: those of problems/ID in the sibling solutions/ID, and
   * those of a problem that lies elsewhere in its own solutions/. The folder need not exist.
   */
  public static Path folderOf(Path problemFolder) {
    Path folder = problemFolder.toAbsolutePath().normalize();
    Path parent = folder.getParent();
    Path inside = folder.resolve("solutions");
    if (parent == null || !parent.endsWith("problems")) {
      return inside;
    }
    return parent.resolveSibling("solutions").resolve(folder.getFileName());
  }

  /** Every folder that is read for a problem. One that moved into problems/ keeps its own. */
  public static List<Path> foldersOf(Path problemFolder) {
    Path inside = problemFolder.toAbsolutePath().normalize().resolve("solutions");
    return Stream.of(folderOf(problemFolder), inside).distinct().toList();
  }

  /** Reads folders of labels, passing over those that do not exist. */
  public static Solutions in(List<Path> folders, Languages languages) {
    List<LabelledSolution> all = new ArrayList<>();
    List<Path> strays = new ArrayList<>();
    for (Path folder : folders) {
      for (Path entry : Folders.entries(folder)) {
        boolean labelled = Files.isDirectory(entry);
        Label label = Label.of(labelled ? entry.getFileName().toString() : "");
        for (Path path : labelled ? Folders.entries(entry) : List.of(entry)) {
          if (Files.isDirectory(path) || languages.canStart(path.getFileName().toString())) {
            all.add(new LabelledSolution(path, label));
          } else if (!path.getFileName().toString().startsWith("README")) {
            strays.add(path);
          }
        }
      }
    }
    return new Solutions(all, strays);
  }

  /** With the package's own submissions, before the others. */
  public Solutions andSubmissionsOf(Problem problem) {
    SolutionRules rules = problem.rules().solutions();
    List<LabelledSolution> judged = new ArrayList<>();
    List<Path> unknown = new ArrayList<>();
    for (ExampleSolution one : rules.submissions()) {
      if (rules.languageOf(one).isPresent()) {
        judged.add(new LabelledSolution(one.path(), ExpectationRules.label(one), Optional.of(one)));
      } else if (!one.path().getFileName().toString().startsWith("README")) {
        unknown.add(one.path());
      }
    }
    List<Path> own = rules.submissions().stream().map(ExampleSolution::path).toList();
    all.stream().filter(other -> !own.contains(other.path())).forEach(judged::add);
    strays.stream().filter(other -> !own.contains(other)).forEach(unknown::add);
    return new Solutions(judged, unknown);
  }
}
