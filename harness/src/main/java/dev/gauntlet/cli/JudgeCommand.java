package dev.gauntlet.cli;

import dev.gauntlet.judge.Judge;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Source;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultJson;
import dev.gauntlet.report.ResultText;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.run.Engine;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.SuiteBuilder;
import dev.gauntlet.verdict.Result;
import java.util.ArrayList;
import java.util.List;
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
      "  gauntlet judge boj14442 Walls.java --time-limit 2s --memory-limit 512MB",
      "  gauntlet judge path/to/problem First.java second/ --all --json"
    })
final class JudgeCommand implements Callable<Integer> {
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

  @Mixin SharedOptions shared = new SharedOptions();

  JudgeCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    Terminal terminal = invocation.terminal();
    Problem problem = shared.problem(invocation, problemName);
    List<Source> sources =
        solutions.stream()
            .map(path -> Source.read(invocation.resolve(path), problem.limits().sourceBytes()))
            .toList();
    ResultText text =
        new ResultText(terminal, problem, List.of(invocation.commandName(), "show", problemName));
    Judge.Extent extent = all ? Judge.Extent.ALL_TESTS : Judge.Extent.FIRST_FAILURE;
    List<Result> results = new ArrayList<>();
    try (Engine engine = shared.engine(invocation)) {
      Suite suite = SuiteBuilder.build(engine, problem, terminal);
      for (int i = 0; i < sources.size(); i++) {
        Result result = new Judge(engine).judge(suite, sources.get(i), extent, terminal);
        results.add(result);
        if (!shared.json) {
          if (i > 0) {
            terminal.println("");
          }
          text.print(solutions.get(i), sources.get(i), result, verbose);
        }
      }
    }
    if (shared.json) {
      printJson(problem, results);
    }
    return results.stream().mapToInt(result -> ExitCode.of(result.verdict())).max().orElseThrow();
  }

  private void printJson(Problem problem, List<Result> results) {
    Json.document(
        invocation.terminal().out(),
        json -> {
          json.writeArrayFieldStart("results");
          for (int i = 0; i < results.size(); i++) {
            json.writeStartObject();
            ResultJson.fields(json, problem.id(), solutions.get(i), results.get(i));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}
