package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.BrokerAddress;
import dev.gauntlet.broker.Coordinator;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.grade.Assignment;
import dev.gauntlet.grade.GradingRun;
import dev.gauntlet.grade.GradingSummary;
import dev.gauntlet.grade.ProgressWithTimeLeft;
import dev.gauntlet.grade.SummaryPrinter;
import dev.gauntlet.grade.files.InputDecoder;
import dev.gauntlet.grade.gradebook.Gradebook;
import dev.gauntlet.grade.gradebook.Roster;
import dev.gauntlet.grade.intake.Download;
import dev.gauntlet.grade.late.AutograderMetadata;
import dev.gauntlet.grade.late.LatePolicy;
import dev.gauntlet.grade.output.OutputFolder;
import dev.gauntlet.grade.result.FeedbackLevel;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.site.CourseSite;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.JobRunner;
import dev.gauntlet.grade.work.LocalWorkers;
import dev.gauntlet.grade.work.Workers;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.report.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Grade a class, from the course site's download to the gradebook.",
    sortOptions = false,
    customSynopsis = "gauntlet grade PROBLEM SUBMISSIONS --out DIR [OPTIONS]",
    footer = {
      "",
      "Examples:",
      "  gauntlet grade boj9328 submissions.zip --out results",
      "  gauntlet grade boj9328 hw1.zip --out results --gradebook canvas.csv",
      "  gauntlet grade boj9328 class/ --out results --problem boj14442",
      "",
      "Run the same command again to resume, or to judge only what has changed."
    })
final class GradeCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "An id under ./problems, a bundled id, or a folder.")
  String problemName = "";

  @Parameters(
      index = "1",
      paramLabel = "SUBMISSIONS",
      description = "The course site's zip, or a folder with a folder or file per student.")
  String submissions = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the grades and the report go.")
  String out = "";

  @Option(
      names = "--problem",
      paramLabel = "PROBLEM",
      description = "A further problem of the assignment. May be repeated.")
  List<String> moreProblems = new ArrayList<>();

  @Option(
      names = "--match",
      paramLabel = "ID=PATTERN",
      description = "The files of a problem, as in 'boj9328=Q1*'. May be repeated.")
  List<String> matches = new ArrayList<>();

  @Option(
      names = "--site",
      paramLabel = "SITE",
      description =
          "canvas, moodle, blackboard, brightspace, gradescope or plain. Recognised by default.")
  @Nullable String site;

  @Option(
      names = "--roster",
      paramLabel = "CSV",
      description = "The class, so that those who sent nothing are listed.")
  @Nullable String roster;

  @Option(
      names = "--gradebook",
      paramLabel = "CSV",
      description = "Your Canvas or Moodle export, to fill in a copy of. It is the roster too.")
  @Nullable String gradebook;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The gradebook's column that takes the scores.")
  @Nullable String column;

  @Option(
      names = "--due",
      paramLabel = "TIME",
      description = "The deadline, as in '2026-03-01 23:59', for downloads that hold times.")
  @Nullable String due;

  @Option(
      names = "--late-penalty",
      paramLabel = "SHARE",
      description = "What lateness costs, as in 20%% or 10%%/day.")
  @Nullable String latePenalty;

  @Option(
      names = "--feedback",
      paramLabel = "LEVEL",
      description =
          "What students see: score, verdicts (the default), counterexample or everything.")
  FeedbackLevel feedback = FeedbackLevel.VERDICTS;

  @Option(
      names = "--shrink-seconds",
      paramLabel = "N",
      description = "Time to find small failing inputs, for the whole class. The default is 60.")
  int shrinkSeconds = 60;

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Grade one submission, and write Gradescope's results.json here.")
  @Nullable String gradescope;

  @Mixin BrokerOption broker = new BrokerOption();

  @Mixin SharedOptions shared = new SharedOptions();

  GradeCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  /** Every input is read before anything is judged, so that a mistake is reported at once. */
  @Override
  public Integer call() {
    checkFlags();
    Optional<BrokerAddress> address = broker.address(invocation);
    Terminal terminal = invocation.terminal();
    Map<String, Problem> problems = problems();
    Map<String, List<String>> patterns = patterns(problems);
    LatePolicy fromFlags = LatePolicy.parse(due, latePenalty);
    Optional<AutograderMetadata> metadata =
        gradescope != null && fromFlags.isSet()
            ? AutograderMetadata.find(invocation.resolve(submissions))
            : Optional.empty();
    LatePolicy late = metadata.map(fromFlags::withDeadlineFrom).orElse(fromFlags);
    InputDecoder decoder = new InputDecoder(shared.encoding.charset());
    Optional<Gradebook> book =
        existing(gradebook).map(file -> Gradebook.read(file, column, decoder));
    Optional<Roster> enrolled =
        book.map(Gradebook::roster)
            .or(() -> existing(roster).map(file -> Roster.read(file, decoder)));
    List<Path> inputs =
        Stream.of(submissions, roster, gradebook).flatMap(p -> existing(p).stream()).toList();
    ProgressWithTimeLeft progress = new ProgressWithTimeLeft(terminal, System::nanoTime);
    Thread stopMessage =
        new Thread(() -> progress.stop("Stopped. Run the same command to resume."));
    Runtime.getRuntime().addShutdownHook(stopMessage);
    try (Download download = download(late, problems, enrolled, decoder);
        OutputFolder folder = OutputFolder.open(invocation.resolve(out), inputs);
        Gauntlet gauntlet = shared.open(invocation)) {
      metadata.ifPresent(found -> download.setSubmissionTime(late.localTime(found.submittedAt())));
      gauntlet.requireHidden(invocation.resolve(submissions));
      gauntlet.requireHidden(invocation.resolve(out));
      List<AssignedProblem> assigned =
          problems.values().stream()
              .map(p -> AssignedProblem.of(gauntlet.withProgress(terminal).buildSuite(p)))
              .toList();
      assigned.forEach(one -> invocation.warn(one.suite().warnings()));
      var assignment =
          new Assignment(
              assigned,
              patterns,
              enrolled,
              book,
              late,
              feedback,
              Duration.ofSeconds(shrinkSeconds),
              Optional.ofNullable(gradescope).map(invocation::resolve));
      Host host = Host.local(Installation.version(), gauntlet.jdk());
      var printer = new SummaryPrinter(terminal, Path.of(out), book.map(Gradebook::columnName));
      GradingSummary summary =
          new GradingRun(assignment, gauntlet, host, folder, progress)
              .run(
                  download,
                  () -> workers(address, gauntlet, host, assigned),
                  shared.json ? printer::json : printer::text);
      terminal.clearProgress();
      boolean failed = summary.results().grades().stream().anyMatch(Grade::judgeFailed);
      return failed ? ExitCode.JUDGE_ERROR : ExitCode.OK;
    } finally {
      removeHook(stopMessage);
    }
  }

  private static void removeHook(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException stopping) {
      // The JVM is exiting, and the hook is already running.
    }
  }

  private Workers workers(
      Optional<BrokerAddress> address,
      Gauntlet gauntlet,
      Host host,
      List<AssignedProblem> assigned) {
    if (address.isPresent()) {
      Consumer<String> notes = invocation.terminal()::note;
      return new Coordinator(address.get(), gauntlet, host, invocation.resolve(out), notes)
          .start(assigned, invocation.cache());
    }
    return new LocalWorkers(new JobRunner(gauntlet, host), assigned);
  }

  private void checkFlags() {
    if (roster != null && gradebook != null) {
      throw usage("give --roster or --gradebook, not both", "The gradebook serves as the roster.");
    }
    if (column != null && gradebook == null) {
      throw usage("--column needs --gradebook", "Give the CSV file that the course site exports.");
    }
    if (gradescope != null && (roster != null || gradebook != null || site != null)) {
      throw usage(
          "--gradescope grades one submission", "Leave out --roster, --gradebook and --site.");
    }
    Path results = invocation.resolve(out).resolve(OutputFolder.RESULTS).normalize();
    if (gradescope != null && invocation.resolve(gradescope).normalize().equals(results)) {
      throw usage(
          "--gradescope names the results.json that --out gets", "Give --out another folder.");
    }
    if (shrinkSeconds < 0) {
      throw usage("--shrink-seconds cannot be negative", "Give 0 for no counterexamples.");
    }
  }

  private Map<String, Problem> problems() {
    Map<String, Problem> problems = new LinkedHashMap<>();
    for (String name : Stream.concat(Stream.of(problemName), moreProblems.stream()).toList()) {
      Problem problem = shared.problem(invocation, name);
      if (problems.put(problem.id(), problem) != null) {
        throw usage("two problems have the id '" + problem.id() + "'", "Name each problem once.");
      }
    }
    return problems;
  }

  private Map<String, List<String>> patterns(Map<String, Problem> problems) {
    Map<String, List<String>> patterns = new HashMap<>();
    for (String match : matches) {
      String[] sides = match.split("=", 2);
      if (sides.length < 2 || sides[1].isEmpty()) {
        throw usage("--match cannot be '" + match + "'", "Write it like --match 'boj9328=Q1*'.");
      }
      if (!problems.containsKey(sides[0])) {
        throw usage(
            "--match names '" + sides[0] + "', which is not a problem of this assignment",
            Suggestions.among(sides[0], problems.keySet()));
      }
      patterns.computeIfAbsent(sides[0], id -> new ArrayList<>()).add(sides[1]);
    }
    return patterns;
  }

  private Download download(
      LatePolicy late,
      Map<String, Problem> problems,
      Optional<Roster> enrolled,
      InputDecoder decoder) {
    List<Path> own = new ArrayList<>(List.of(invocation.resolve(out)));
    Stream.of(roster, gradebook).forEach(file -> existing(file).ifPresent(own::add));
    problems.values().forEach(problem -> own.add(problem.folder()));
    Path path = existing(submissions).orElseThrow();
    if (invocation.resolve(out).normalize().equals(path.normalize())) {
      throw usage("--out is the folder of the submissions", "Give --out a folder of its own.");
    }
    return Download.open(
        path,
        new Download.Options(
            site == null ? null : CourseSite.named(site),
            gradescope != null,
            late.zone(),
            own,
            enrolled.map(Roster::identifiers).orElse(Set.of()),
            invocation.languages()::isSourceFile,
            decoder));
  }

  private Optional<Path> existing(@Nullable String name) {
    Optional<Path> path = Optional.ofNullable(name).map(invocation::resolve);
    if (path.isPresent() && !Files.exists(path.get())) {
      throw MissingFile.at(Place.NOWHERE, path.get());
    }
    return path;
  }

  private static BadInputException usage(String message, String remedy) {
    return new BadInputException(Place.NOWHERE, message, remedy);
  }
}
