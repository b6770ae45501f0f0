package dev.gauntlet.cli;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.format.Violation;
import dev.gauntlet.suite.PlainText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code format check} command, which validates input files against a format. */
@Command(
    description = "Check input files against a format. Exits with 1 if one is invalid.",
    footer = {"", "Examples:", "  gauntlet format check maze.txt data/*.in"})
final class FormatCheckCommand implements Callable<Integer> {
  private static final int MAX_CONVERTED_BYTES = 16 << 20;

  private final Invocation invocation;

  @Mixin FormatArgument format = new FormatArgument();

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "An input.")
  List<String> names = List.of();

  FormatCheckCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    InputFormat parsed = format.load(invocation);
    List<Path> files = names.stream().map(this::existingFile).toList();
    int code = ExitCode.OK;
    for (Path file : files) {
      Optional<Violation> violation = validate(parsed, file);
      Place place = Place.of(file);
      String result =
          violation
              .map(
                  v ->
                      new Diagnostic(place.at(v.line(), v.column()), v.message(), "")
                          .render("invalid"))
              .orElse(place + ": valid");
      invocation.terminal().println(SafeText.line(result));
      code = violation.isPresent() ? ExitCode.FAILED : code;
    }
    return code;
  }

  private Path existingFile(String name) {
    Path file = invocation.resolve(name);
    if (!Files.exists(file)) {
      throw MissingFile.at(Place.NOWHERE, file);
    }
    if (Files.isDirectory(file)) {
      throw new BadInputException(
          Place.of(file), "this is a folder", "Name the files in it, as in data/*.in");
    }
    return file;
  }

  /** Converts a file to plain text as a stored test is, unless it is too large to hold. */
  private static Optional<Violation> validate(InputFormat format, Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(MAX_CONVERTED_BYTES);
      return format.validate(
          start.length < MAX_CONVERTED_BYTES
              ? new ByteArrayInputStream(PlainText.of(start))
              : new SequenceInputStream(new ByteArrayInputStream(start), in));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
