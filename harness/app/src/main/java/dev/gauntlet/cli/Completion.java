package dev.gauntlet.cli;

import dev.gauntlet.problem.load.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Writes the shell completion script to the named file. The build runs it for the release archive.
 */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    Path home = Installation.home();
    List<String> ids = List.copyOf(new Catalog(home, home.resolve("problems")).all().keySet());
    CommandLine parser = Cli.parser(Invocation.ofThisProcess());
    for (CommandLine command : parser.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      for (PositionalParamSpec parameter : List.copyOf(spec.positionalParameters())) {
        if (parameter.paramLabel().contains("PROBLEM")) {
          spec.remove(parameter);
          spec.addPositional(parameter.toBuilder().completionCandidates(ids).build());
        }
      }
    }
    Files.writeString(Path.of(args[0]), AutoComplete.bash("gauntlet", parser));
  }
}
