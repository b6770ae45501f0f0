package dev.gauntlet.cli;

import dev.gauntlet.report.Json;
import dev.gauntlet.report.Shell;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.verify.Template;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start a problem: write a small complete one, with solutions, to change.",
    footer = {"", "Examples:", "  gauntlet new roads"})
final class NewCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(paramLabel = "ID", description = "It is written to problems/ID and solutions/ID.")
  String id = "";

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
        Template.write(root, id, Installation.home().resolve("schemas")).stream()
            .map(file -> root.relativize(file).toString())
            .toList();
    if (json) {
      Json.document(
          terminal.out(),
          out -> {
            out.writeStringField("problem", id);
            out.writeFieldName("files");
            out.writeArray(files.toArray(String[]::new), 0, files.size());
          });
    } else {
      files.forEach(file -> terminal.println("  " + file));
      terminal.println(
          "Make it your own, starting with tests.yaml. To check it: "
              + Shell.command(List.of(invocation.commandName(), "verify", id)));
    }
    return ExitCode.OK;
  }
}
