package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.export.PackageExporter;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.verify.solution.Solutions;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write a problem as a complete ICPC package, with its generated tests.",
    sortOptions = false,
    footer = {"", "Examples:", "  gauntlet export boj9328 --out keys"})
final class ExportCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(paramLabel = "PROBLEM", description = "Its id or folder.")
  String problemName = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The package's folder, which must be new or empty.")
  String out = "";

  @Mixin SharedOptions shared = new SharedOptions();

  ExportCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    Terminal terminal = invocation.terminal();
    Problem problem = shared.problem(invocation, problemName);
    Solutions solutions =
        Solutions.in(Solutions.foldersOf(problem.folder()), invocation.languages());
    PackageExporter.Exported done;
    try (Gauntlet gauntlet = shared.open(invocation).withProgress(terminal);
        ProblemPrograms tools = gauntlet.programs(problem)) {
      done = PackageExporter.write(gauntlet, tools, solutions, invocation.resolve(out).normalize());
    }
    invocation.warn(done.warnings());
    if (shared.json) {
      Json.document(
          terminal.out(),
          json -> {
            json.writeStringField("problem", problem.id());
            json.writeStringField("folder", out);
            json.writeNumberField("tests", done.tests());
            json.writeNumberField("submissions", done.submissions());
          });
    } else {
      terminal.println(
          SafeText.line("Wrote " + problem.id() + " to " + out + ": ")
              + done.tests()
              + " tests, "
              + done.submissions()
              + " submissions.");
    }
    return ExitCode.OK;
  }
}
