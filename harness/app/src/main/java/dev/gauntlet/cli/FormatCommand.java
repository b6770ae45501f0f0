package dev.gauntlet.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code format} command, which only holds its subcommands. */
@Command(
    description = "Try an input format: draw inputs from it, or check files against it.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Examples:",
      "  gauntlet format sample maze.txt",
      "  gauntlet format check boj9328 1.in 2.in"
    })
final class FormatCommand {
  private FormatCommand() {}

  static CommandLine create(Invocation invocation) {
    return new CommandLine(new FormatCommand())
        .addSubcommand("sample", new FormatSampleCommand(invocation))
        .addSubcommand("check", new FormatCheckCommand(invocation));
  }
}
