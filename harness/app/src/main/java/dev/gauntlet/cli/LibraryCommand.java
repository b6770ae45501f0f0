package dev.gauntlet.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Exclusions;
import dev.gauntlet.problem.LibraryOrigin;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.library.Libraries;
import dev.gauntlet.problem.library.Library;
import dev.gauntlet.problem.library.LibraryProblem;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultJson;
import dev.gauntlet.status.JudgeFailureException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Keep libraries of problems: git URLs, folders and zips.",
    sortOptions = false,
    customSynopsis = {
      "gauntlet library add SOURCE [--name NAME] [--commit REVISION]",
      "       gauntlet library list [--json]",
      "       gauntlet library update [NAME...] [--commit REVISION]",
      "       gauntlet library remove NAME...",
      "       gauntlet library exclude PROBLEM TEST_OR_FILE... [--undo]"
    },
    footer = {
      "",
      "Examples:",
      "  gauntlet library add " + Libraries.BOJ_URL,
      "  gauntlet library update",
      "  gauntlet library exclude boj1753 correct_221.cpp secret/generator_220-7"
    })
final class LibraryCommand implements Callable<Integer> {
  private static final List<String> ACTIONS = List.of("add", "list", "update", "remove", "exclude");

  private final Invocation invocation;
  private final Libraries libraries;

  @Parameters(index = "0", arity = "0..1", hidden = true)
  String action = "list";

  @Parameters(index = "1..*", hidden = true)
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The name for NAME:ID. The default is the last part of SOURCE.")
  @Nullable String name;

  @Option(
      names = "--commit",
      paramLabel = "REVISION",
      description = "Pin this commit, branch or tag, and not the newest commit.")
  @Nullable String revision;

  @Option(names = "--undo", description = "Use the excluded tests and files again.")
  boolean undo;

  @Option(names = "--json", description = "Print one JSON document and nothing else.")
  boolean json;

  LibraryCommand(Invocation invocation) {
    this.invocation = invocation;
    this.libraries = invocation.libraries();
  }

  @Override
  public Integer call() {
    Usage.require(
        ACTIONS.contains(action),
        "unknown action '" + action + "'",
        Suggestions.among(action, ACTIONS));
    require(name == null || action.equals("add"), "--name goes with 'add'");
    require(
        revision == null || action.matches("add|update"), "--commit goes with 'add' or 'update'");
    require(!undo || action.equals("exclude"), "--undo goes with 'exclude'");
    require(!json || action.equals("list"), "--json goes with 'list'");
    switch (action) {
      case "add" -> add();
      case "update" -> update();
      case "remove" -> remove();
      case "exclude" -> exclude();
      default -> list();
    }
    return ExitCode.OK;
  }

  private static void require(boolean condition, String message) {
    Usage.require(condition, message, "See 'gauntlet library --help'.");
  }

  private void add() {
    require(arguments.size() == 1, "'add' takes one git URL, folder or zip");
    List<LibraryOrigin> before = libraries.all().stream().map(Library::origin).toList();
    Library added =
        libraries.add(
            arguments.get(0),
            invocation.workingDirectory(),
            Optional.ofNullable(name),
            Optional.ofNullable(revision),
            invocation.terminal());
    if (added.origin().commit().isPresent() && added.origin().source().startsWith("/")) {
      print(
          added.origin().source()
              + " holds HEAD and objects/, so it was read as a git repository and not as a folder.");
    }
    precompile(added);
    print((before.contains(added.origin()) ? "Already have " : "Added ") + summary(added));
  }

  private void update() {
    List<Library> chosen =
        arguments.isEmpty() ? libraries.all() : arguments.stream().map(libraries::named).toList();
    require(revision == null || chosen.size() == 1, "with --commit, name one library");
    for (Library old : chosen) {
      Library updated =
          libraries.update(old.name(), Optional.ofNullable(revision), invocation.terminal());
      boolean moved = !updated.root().equals(old.root());
      if (moved) {
        precompile(updated);
      }
      print((moved ? "Updated " : "Unchanged: ") + summary(updated));
    }
    if (chosen.isEmpty()) {
      noteThatThereAreNone();
    }
  }

  /** Does now what the first verdict would otherwise wait for. */
  private void precompile(Library library) {
    if (library.testlib().isPresent()) {
      try (Gauntlet gauntlet = invocation.open(Integer.MAX_VALUE)) {
        gauntlet.withProgress(invocation.terminal()).precompileHeaders(library.testlib().get());
      } catch (JudgeFailureException cannotJudgeHere) {
        invocation.warn(List.of(cannotJudgeHere.diagnostic()));
      }
    }
  }

  private void remove() {
    require(!arguments.isEmpty(), "name the library to remove");
    arguments.forEach(libraries::named);
    for (String removed : new LinkedHashSet<>(arguments)) {
      libraries.remove(removed);
      print("Removed " + removed);
    }
  }

  private void exclude() {
    require(arguments.size() > 1, "'exclude' takes a problem, and then tests or files of it");
    String problemName = arguments.get(0);
    LibraryProblem found =
        invocation
            .catalog()
            .find(problemName)
            .inLibrary()
            .orElseThrow(
                () ->
                    Usage.error(
                        problemName + " is not a library's problem",
                        "Name it as LIBRARY:ID if another problem has the same id."));
    List<String> named = arguments.subList(1, arguments.size());
    Set<String> excluded =
        new TreeSet<>(found.library().exclusions().getOrDefault(found.id(), List.of()));
    if (undo) {
      requireAmong(named, excluded, "is not excluded from " + found.id());
      named.forEach(excluded::remove);
    } else {
      Library whole = found.library().excluding(Map.of());
      Problem problem =
          ProblemLoader.load(
              new LibraryProblem(whole, found.id(), found.folder()),
              invocation.languages(),
              invocation.catalog().zips());
      requireAmong(
          named,
          Exclusions.namesIn(problem),
          "is no test, generator or reference of " + found.id());
      excluded.addAll(named);
      // This refuses to leave a problem that cannot be judged.
      new Exclusions(List.copyOf(excluded)).applyTo(problem);
    }
    libraries.setExclusions(found, List.copyOf(excluded));
    print(
        "Excluded from "
            + found.id()
            + ": "
            + (excluded.isEmpty() ? "nothing" : String.join(", ", excluded)));
  }

  private static void requireAmong(List<String> names, Set<String> known, String otherwise) {
    for (String one : names) {
      if (!known.contains(one)) {
        throw Usage.error("'" + one + "' " + otherwise, Suggestions.among(one, known));
      }
    }
  }

  private void list() {
    require(arguments.isEmpty(), "'list' takes no arguments");
    List<Library> all = libraries.all();
    if (json) {
      Json.print(
          invocation.terminal(),
          Json.object().set("libraries", Json.array(all, LibraryCommand::toJson)));
      return;
    }
    for (Library library : all) {
      print(summary(library));
      new TreeMap<>(library.exclusions())
          .forEach((id, names) -> print("  excluded from " + id + ": " + String.join(", ", names)));
    }
    if (all.isEmpty()) {
      noteThatThereAreNone();
    }
  }

  private static ObjectNode toJson(Library library) {
    ObjectNode json =
        ResultJson.library(library.origin())
            .put("problems", isPresent(library) ? library.problemCount() : 0);
    ObjectNode excluded = json.putObject("excluded");
    new TreeMap<>(library.exclusions())
        .forEach((id, names) -> excluded.set(id, Json.strings(names)));
    return json;
  }

  private void noteThatThereAreNone() {
    String command = invocation.commandName() + " library add " + Libraries.BOJ_URL;
    invocation.terminal().note("There are no libraries. For BOJ's problems, run: " + command);
  }

  private static boolean isPresent(Library library) {
    return Files.isDirectory(library.root());
  }

  private static String summary(Library library) {
    LibraryOrigin origin = library.origin();
    int count = isPresent(library) ? library.problemCount() : 0;
    return origin.name()
        + ": "
        + (isPresent(library) ? count + (count == 1 ? " problem" : " problems") : "files missing")
        + " from "
        + origin.source()
        + origin.commit().map(commit -> " at " + commit).orElse("");
  }

  private void print(String line) {
    invocation.terminal().println(SafeText.line(line));
  }
}
