package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.verify.MutationPlan;
import dev.gauntlet.verify.Verification;
import dev.gauntlet.verify.VerificationJUnit;
import dev.gauntlet.verify.VerificationJson;
import dev.gauntlet.verify.VerificationText;
import dev.gauntlet.verify.Verifier;
import dev.gauntlet.verify.solution.Solutions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Check problems, their tests and their labelled solutions.",
    sortOptions = false,
    footer = {
      "",
      "Examples:",
      "  gauntlet verify",
      "  gauntlet verify boj9328 --mutants",
      "  gauntlet verify path/to/problem --solutions path/to/solutions"
    })
final class VerifyCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(
      paramLabel = "PROBLEM",
      description =
          "An id or a folder. The default is this folder if it is a problem, else all under"
              + " ./problems, else the bundled ones.")
  List<String> problemNames = new ArrayList<>();

  @Option(
      names = "--solutions",
      paramLabel = "DIR",
      description = "Take one problem's labelled solutions from this folder.")
  @Nullable String solutions;

  @Option(
      names = "--mutants",
      description =
          "Plant small faults in the right solutions, and find those that the tests miss.")
  boolean mutants;

  @Option(names = "--save", description = "With --mutants: add the missing tests to the problem.")
  boolean save;

  @Option(
      names = "--save-group",
      paramLabel = "GROUP",
      description = "With --save: the group that they join.")
  @Nullable String group;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description =
          "With --mutants: hunt with N stress cases. The default is "
              + MutationPlan.DEFAULT_CASES
              + ".")
  @Nullable Integer cases;

  @Option(
      names = {"-v", "--verbose"},
      description = "List the killed mutants too.")
  boolean verbose;

  @Mixin JUnitOption junit = new JUnitOption();

  @Mixin SharedOptions shared = new SharedOptions();

  VerifyCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    Terminal terminal = invocation.terminal();
    junit.prepare(invocation);
    Optional<MutationPlan> mutation = mutation();
    Map<Path, List<Path>> problems = new LinkedHashMap<>();
    List<Path> folders = problemFolders();
    folders.forEach(folder -> problems.put(folder, solutionFolders(folder, folders.size())));
    List<Verification> done = new ArrayList<>();
    try (Gauntlet gauntlet = shared.open(invocation)) {
      Verifier verifier = new Verifier(gauntlet, terminal, mutation);
      problems.forEach(
          (folder, labelled) -> report(verifier.verify(folder, labelled, shared::limited), done));
    }
    if (problemNames.isEmpty() && !isProblem(invocation.workingDirectory())) {
      Set<String> ids = invocation.catalog().all().keySet();
      for (Path folder : foldersIn("solutions")) {
        if (done.stream().noneMatch(verified -> folder.endsWith(verified.id()))) {
          report(Verification.ofOrphan(folder, ids), done);
        }
      }
    }
    if (shared.json) {
      printJson(done);
    }
    junit.write(invocation, () -> VerificationJUnit.cases(done));
    return done.stream().mapToInt(VerifyCommand::exitCode).max().orElse(ExitCode.OK);
  }

  private Optional<MutationPlan> mutation() {
    if (!mutants && (save || cases != null)) {
      throw new BadInputException(
          Place.NOWHERE, (save ? "--save" : "--cases") + " goes with --mutants", "Add that flag.");
    }
    if (group != null && !save) {
      throw new BadInputException(Place.NOWHERE, "--save-group goes with --save", "Add that flag.");
    }
    int count = cases == null ? MutationPlan.DEFAULT_CASES : cases;
    if (count < 1 || count > MutationPlan.MAX_CASES) {
      throw new BadInputException(
          Place.NOWHERE,
          "--cases must be from 1 to " + MutationPlan.MAX_CASES + ", not " + count,
          "");
    }
    return mutants
        ? Optional.of(new MutationPlan(count, save, Optional.ofNullable(group)))
        : Optional.empty();
  }

  private List<Path> problemFolders() {
    Catalog catalog = invocation.catalog();
    if (!problemNames.isEmpty()) {
      return problemNames.stream().map(name -> catalog.find(name).normalize()).distinct().toList();
    }
    if (isProblem(invocation.workingDirectory())) {
      return List.of(invocation.workingDirectory());
    }
    Set<Path> folders = new LinkedHashSet<>(foldersIn("problems"));
    for (Path labelled : foldersIn("solutions")) {
      catalog.byId(labelled.getFileName().toString()).ifPresent(folders::add);
    }
    List<Path> found = List.copyOf(folders.isEmpty() ? catalog.all().values() : folders);
    if (found.isEmpty()) {
      throw new BadInputException(
          Place.NOWHERE,
          "there is no problem to verify",
          "Name one, or start one with 'gauntlet new ID'.");
    }
    return found;
  }

  private static boolean isProblem(Path folder) {
    return Files.exists(folder.resolve("problem.yaml"));
  }

  private List<Path> foldersIn(String name) {
    return Folders.entries(invocation.resolve(name)).stream().filter(Files::isDirectory).toList();
  }

  /** A bundled problem is also checked against the solutions to it that are kept here. */
  private List<Path> solutionFolders(Path problem, int problems) {
    if (solutions != null) {
      Path given = invocation.resolve(solutions).normalize();
      if (problems > 1) {
        throw new BadInputException(
            Place.NOWHERE, "--solutions goes with one problem", "Name just one.");
      }
      if (!Files.isDirectory(given)) {
        throw Files.exists(given)
            ? new BadInputException(
                Place.of(given), "this is not a folder", "Give the folder that holds accepted/.")
            : MissingFile.at(Place.NOWHERE, given);
      }
      return List.of(given);
    }
    Set<Path> folders = new LinkedHashSet<>(Solutions.foldersOf(problem));
    if (invocation.catalog().bundled().equals(problem.getParent())) {
      folders.add(invocation.resolve("solutions").resolve(problem.getFileName()));
    }
    return List.copyOf(folders);
  }

  private void report(Verification verification, List<Verification> done) {
    if (!shared.json) {
      if (!done.isEmpty()) {
        invocation.terminal().println("");
      }
      new VerificationText(invocation.terminal(), verbose).print(verification);
    }
    done.add(verification);
  }

  private void printJson(List<Verification> verifications) {
    Json.document(
        invocation.terminal().out(),
        json -> {
          json.writeArrayFieldStart("problems");
          for (Verification verification : verifications) {
            VerificationJson.write(json, verification);
          }
          json.writeEndArray();
        });
  }

  private static int exitCode(Verification verification) {
    return switch (verification.worst()) {
      case WARNING -> ExitCode.OK;
      case ERROR -> ExitCode.FAILED;
      case BROKEN -> ExitCode.BAD_INPUT;
      case FAULT -> ExitCode.JUDGE_ERROR;
    };
  }
}
