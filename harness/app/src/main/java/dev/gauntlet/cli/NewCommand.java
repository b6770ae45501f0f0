package dev.gauntlet.cli;

import dev.gauntlet.export.ProblemTemplate;
import dev.gauntlet.export.TestImporter;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ShellCommand;
import dev.gauntlet.report.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start a problem from a small, complete example with solutions.",
    footer = {"", "Examples:", "  gauntlet new roads", "  gauntlet new roads --from old-tests/"})
final class NewCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(paramLabel = "ID", description = "It is written to problems/ID and solutions/ID.")
  String id = "";

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "Start from these input and output files instead, and write only problems/ID.")
  @Nullable String from;

  @Option(names = "--json", description = "Print one JSON document and nothing else.")
  boolean json;

  NewCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    Terminal terminal = invocation.terminal();
    Path root = invocation.workingDirectory();
    List<String> files =
        write(root).stream().map(file -> root.relativize(file).toString()).toList();
    if (json) {
      Json.print(terminal, Json.object().put("problem", id).set("files", Json.strings(files)));
    } else {
      files.forEach(file -> terminal.println("  " + file));
      String advice =
          from == null
              ? "Make it your own, starting with tests.yaml."
              : "Set its limits in problem.yaml.";
      terminal.println(
          advice + " To check it: " + ShellCommand.of(invocation.commandName(), "verify", id));
    }
    return ExitCode.OK;
  }

  private List<Path> write(Path root) {
    if (from == null) {
      return ProblemTemplate.write(root, id, Installation.home().resolve("schemas"));
    }
    Path problem = ProblemTemplate.requireNewFolder(root, id);
    TestImporter.Imported done = TestImporter.write(invocation.resolve(from).normalize(), problem);
    invocation.warn(done.warnings());
    return done.files().stream().map(problem::resolve).toList();
  }
}
