package dev.gauntlet.gate.setup;

import static dev.gauntlet.report.TextFormat.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.gate.git.Git;
import dev.gauntlet.gate.git.GitTree;
import dev.gauntlet.gate.select.GateSettings;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.LibraryOrigin;
import dev.gauntlet.problem.library.Libraries;
import dev.gauntlet.problem.library.Library;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the gauntlet.yaml and the GitHub workflow that suit a repository. */
public final class GateSetup {
  /** The commit of the BOJ library that this release was measured with. */
  private static final String BOJ_COMMIT = "3b14093e7951d1c65fb8caac389534e5a00da3b2";

  private static final String WORKFLOW_FILE = ".github/workflows/gate.yml";
  private static final String UNKNOWN_ACTION = "OWNER/gauntlet";
  private static final int MAX_SUGGESTIONS = 5;
  private static final Pattern GITHUB_URL =
      Pattern.compile(".*[/@]github\\.com[:/]([\\w.-]+/[\\w.-]+?)(\\.git)?/?");
  private static final String WORKFLOW =
      """
      name: Gate

      on:
        pull_request:
        push:
          branches: [%s]

      permissions:
        contents: read

      jobs:
        gate:
          runs-on: ubuntu-24.04
          timeout-minutes: 30
          steps:
            - uses: actions/checkout@v4
              with:
                fetch-depth: 0
                persist-credentials: false
            - uses: %s
      """;

  private final Git git;
  private final Path installation;
  private final String version;
  private final List<String> report = new ArrayList<>();

  /** The installation is the folder of this copy of Gauntlet. */
  public GateSetup(
      Path folder, Map<String, String> environment, Path installation, String version) {
    this.git = new Git(folder, environment);
    this.installation = installation;
    this.version = version;
  }

  /** Writes the files that are missing, and returns lines that say what was found and chosen. */
  public List<String> run() {
    Path root =
        git.workTree()
            .orElseThrow(
                () ->
                    new BadInputException(
                        Place.NOWHERE,
                        "this folder is not in a git work tree",
                        "Run gate --init in a clone of the repository that holds the solutions."));
    writeIfMissing(root, GateSettings.FILE, () -> settings(root));
    writeIfMissing(
        root, WORKFLOW_FILE, () -> WORKFLOW.formatted(quote(git.mainBranch()), action()));
    report.add("Try it with: gauntlet gate --all --config " + GateSettings.FILE);
    report.add("Then commit both files. The gate reads its settings from the base branch.");
    return report;
  }

  private String settings(Path root) {
    GitTree tree = new Git(root, git.environment()).workTreeFiles();
    Set<String> local = new TreeSet<>(tree.problemIds());
    Path bundled = installation.resolve("problems");
    local.addAll(new Catalog(bundled, bundled).all().keySet());
    List<Library> libraries = new Libraries(git.environment()).all();
    RepositorySurvey survey =
        RepositorySurvey.of(
            tree, Languages.of(git.environment()), id -> local.contains(id) || isBoj(id));
    report.add(
        "Found %s that name their problem, and %d that do not."
            .formatted(count(survey.problems().size(), "source file"), survey.unnamed()));

    StringBuilder text = new StringBuilder("version: 1\n\n");
    text.append("# What happens to a solution with no problem: skip, compile or fail.\n");
    text.append("no_problem: compile\n");
    List<LibraryOrigin> pins = choosePins(survey, local, libraries);
    text.append(pins.isEmpty() ? "" : "\nlibraries:\n");
    for (LibraryOrigin pin : pins) {
      text.append("  - url: ").append(quote(pin.source())).append('\n');
      text.append("    commit: ").append(quote(pin.commit().orElseThrow())).append('\n');
    }
    text.append(survey.shared().isEmpty() ? "" : "\n# Solutions may use these sources.\nshared:\n");
    for (String folder : survey.shared()) {
      text.append("  - ").append(quote(folder)).append('\n');
      report.add("Took " + folder + " for shared sources, because of its name.");
    }
    if (!survey.mappings().isEmpty()) {
      report.add(
          "Some paths have a number that may be a BOJ id. See the patterns in the comments.");
      text.append("\n# Enable a pattern only if the number in every such path is a BOJ id.\n");
      text.append("# solutions:\n");
      for (Map.Entry<String, Integer> entry : survey.commonestMappings(MAX_SUGGESTIONS)) {
        text.append("#   - %s  # %s\n".formatted(entry.getKey(), count(entry.getValue(), "file")));
      }
    }
    return text.toString();
  }

  private static boolean isBoj(String id) {
    return id.matches("boj[0-9]+");
  }

  /** Pins the added libraries that the repository needs, and else the public library for BOJ. */
  private List<LibraryOrigin> choosePins(
      RepositorySurvey survey, Set<String> local, List<Library> libraries) {
    Set<String> missing = new TreeSet<>(survey.problems());
    missing.removeAll(local);
    // A repository with no solution yet, or only ones with bundled problems, will soon need more.
    boolean needsAny = missing.isEmpty();
    List<LibraryOrigin> pins = new ArrayList<>();
    for (Library library : libraries) {
      LibraryOrigin origin = library.origin();
      List<String> found = missing.stream().filter(id -> library.find(id).isPresent()).toList();
      if (found.isEmpty() && !needsAny) {
        continue;
      }
      if (origin.commit().isEmpty()) {
        report.add("Left out " + origin.name() + ": only a git library can be pinned.");
        continue;
      }
      pins.add(origin);
      found.forEach(missing::remove);
      report.add(
          "Pinned %s, which has %s of this repository."
              .formatted(origin.describe(), count(found.size(), "problem")));
      if (origin.source().matches("(file:|/).*")) {
        report.add("Its URL is on this computer. Replace it with one that GitHub can reach.");
      }
    }
    boolean usesBoj = survey.problems().stream().anyMatch(GateSetup::isBoj);
    if (pins.isEmpty() && (usesBoj || !survey.mappings().isEmpty())) {
      pins.add(new LibraryOrigin("", Libraries.BOJ_URL, Optional.of(BOJ_COMMIT), List.of()));
      report.add("Pinned " + Libraries.BOJ_URL + " for BOJ's problems. The gate will download it.");
    } else if (!missing.isEmpty()) {
      report.add("No library has " + count(missing.size(), "problem") + " that paths name.");
    }
    return pins;
  }

  /** Returns the action's repository, which is the one that this copy was cloned from. */
  private String action() {
    Optional<String> repository =
        Optional.of(installation)
            .filter(home -> Files.exists(home.resolve(".git")))
            .flatMap(home -> new Git(home, git.environment()).originUrl())
            .map(GITHUB_URL::matcher)
            .filter(Matcher::matches)
            .map(url -> url.group(1));
    if (repository.isEmpty()) {
      report.add("In the workflow, replace OWNER with the owner of Gauntlet's GitHub repository.");
    }
    return repository.orElse(UNKNOWN_ACTION) + "@v" + version;
  }

  /** A JSON string is also a YAML string. */
  private static String quote(String text) {
    return TextNode.valueOf(text).toString();
  }

  private void writeIfMissing(Path root, String name, Supplier<String> content) {
    Path file = root.resolve(name);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      report.add("Kept " + name + ", which exists. Remove it to get a new one.");
      return;
    }
    for (Path folder = file; !folder.equals(root); folder = folder.resolveSibling("")) {
      if (Files.isSymbolicLink(folder)) {
        throw new BadInputException(Place.of(folder), "this is a link", "Make it a folder.");
      }
    }
    byte[] bytes = content.get().getBytes(UTF_8);
    try {
      Files.createDirectories(file.resolveSibling(""));
      AtomicFiles.write(file, out -> out.write(bytes));
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write " + name, e, "Check the folder's permissions.");
    }
    report.add("Wrote " + name + ".");
  }
}
