package dev.gauntlet.cli;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.report.Terminal;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code format sample} command, which prints inputs drawn from a format. */
@Command(
    description = "Print inputs drawn from a format.",
    sortOptions = false,
    footer = {
      "",
      "Examples:",
      "  gauntlet format sample maze.txt --count 5",
      "  gauntlet format sample boj9328 --seed 7 --size 1 > large.in"
    })
final class FormatSampleCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Mixin FormatArgument format = new FormatArgument();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Print N inputs, each below a line with its seed. The default is one alone.")
  int count = 1;

  @Option(names = "--seed", paramLabel = "N", description = "The first seed. The default is 1.")
  long seed = 1;

  @Option(
      names = "--size",
      paramLabel = "S",
      description = "From 0 for the smallest inputs to 1 for the bounds. The default is 0.3.")
  double size = 0.3;

  FormatSampleCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    if (count < 1) {
      throw new BadInputException(Place.NOWHERE, "--count must be 1 or more", "Try 5.");
    }
    if (!(size >= 0 && size <= 1)) {
      throw new BadInputException(Place.NOWHERE, "--size must be from 0 to 1", "Try 0.5.");
    }
    InputFormat parsed = format.load(invocation);
    Terminal terminal = invocation.terminal();
    for (int i = 0; i < count; i++) {
      Optional<byte[]> input = parsed.generate(seed + i, size);
      if (input.isEmpty()) {
        throw new BadInputException(
            Place.NOWHERE,
            "no valid input was found for seed " + (seed + i),
            "Look for rules that contradict each other, or try another --seed or --size.");
      }
      if (count > 1) {
        terminal.println(terminal.bold("--- seed " + (seed + i)));
      }
      terminal.out().writeBytes(input.get());
    }
    return ExitCode.OK;
  }
}
