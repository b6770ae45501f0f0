package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Source;
import dev.gauntlet.report.CounterexampleText;
import dev.gauntlet.report.JUnitCase;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultJson;
import dev.gauntlet.report.ResultText;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Give each solution its verdict.",
    sortOptions = false,
    footer = {
      "",
      "Examples:",
      "  gauntlet judge boj9328 Keys.java",
      "  gauntlet judge boj9328 Keys.java --shrink",
      "  gauntlet judge boj14442 Walls.java --time-limit 2s --memory-limit 512MB",
      "  gauntlet judge path/to/problem First.java second/ --all --json"
    })
final class JudgeCommand implements Callable<Integer> {
  private static final Duration SHRINK_TIME = Duration.ofSeconds(30);

  private final Invocation invocation;

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "An id under ./problems, a bundled id, or a folder.")
  String problemName = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "SOLUTION",
      description = "A source file, or a folder of them.")
  List<String> solutions = new ArrayList<>();

  @Option(names = "--all", description = "Run every test, also after a failure, for a score.")
  boolean all;

  @Option(
      names = {"-v", "--verbose"},
      description = "List the tests that passed too.")
  boolean verbose;

  @Option(names = "--shrink", description = "Shrink the failing test to a few lines.")
  boolean shrink;

  @Mixin JUnitOption junit = new JUnitOption();

  @Mixin SharedOptions shared = new SharedOptions();

  JudgeCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    Terminal terminal = invocation.terminal();
    junit.prepare(invocation);
    Problem problem = shared.problem(invocation, problemName);
    List<Source> sources =
        solutions.stream().map(path -> problem.readSolution(invocation.resolve(path))).toList();

    Extent extent = all ? Extent.ALL_TESTS : Extent.FIRST_FAILURE;
    List<Result> results = new ArrayList<>();
    List<Optional<Counterexample>> shrunk = new ArrayList<>();
    try (Gauntlet gauntlet = shared.open(invocation).withProgress(terminal)) {
      gauntlet.compileAhead(problem, sources.get(0));
      Suite suite = gauntlet.buildSuite(problem);
      ResultText text =
          new ResultText(
              terminal, suite.problem(), List.of(invocation.commandName(), "show", problemName));
      for (int i = 0; i < sources.size(); i++) {
        Result result = gauntlet.judge(suite, sources.get(i), extent);
        results.add(result);
        if (!shared.json) {
          if (i > 0) {
            terminal.println("");
          }
          text.print(solutions.get(i), sources.get(i), result, verbose);
        }
        shrunk.add(shrink ? shrink(gauntlet, suite, sources.get(i), result) : Optional.empty());
      }
    }
    if (shared.json) {
      printJson(problem, results, shrunk);
    }
    junit.write(invocation, () -> cases(problem, results));
    return results.stream().mapToInt(result -> ExitCode.of(result.verdict())).max().orElseThrow();
  }

  private List<JUnitCase> cases(Problem problem, List<Result> results) {
    List<JUnitCase> cases = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      cases.addAll(JUnitCase.ofTests(problem.id(), solutions.get(i), results.get(i)));
    }
    return cases;
  }

  private Optional<Counterexample> shrink(
      Gauntlet gauntlet, Suite suite, Source source, Result result) {
    Optional<TestCase> failing = result.failure().flatMap(failed -> suite.test(failed.name()));
    if (failing.isEmpty() || result.verdict() == Verdict.JE) {
      return Optional.empty();
    }
    Terminal terminal = invocation.terminal();
    try (ProblemPrograms tools = gauntlet.programs(suite.problem())) {
      Optional<Counterexample> found =
          gauntlet.shrink(
              tools, gauntlet.compile(suite.problem(), source), failing.get(), SHRINK_TIME);
      if (found.isEmpty()) {
        terminal.note(
            "Not shrunk: that takes a declared input format, a reference, an input under 16 MiB,"
                + " and a failure that comes again.");
      } else if (!shared.json) {
        terminal.println("");
        new CounterexampleText(terminal, invocation.cache()).print(found.get(), source);
      }
      return found;
    }
  }

  private void printJson(
      Problem problem, List<Result> results, List<Optional<Counterexample>> shrunk) {
    Json.document(
        invocation.terminal().out(),
        json -> {
          json.writeArrayFieldStart("results");
          for (int i = 0; i < results.size(); i++) {
            json.writeStartObject();
            ResultJson.fields(json, problem.id(), solutions.get(i), results.get(i));
            if (shrink) {
              CounterexampleText.json(json, shrunk.get(i));
            }
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}
