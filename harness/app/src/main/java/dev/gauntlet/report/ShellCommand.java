package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.diagnostic.SafeText;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Formats commands that people can paste into a shell. */
public final class ShellCommand {
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\p{L}\\p{N}_./=:+,@%-]+");

  private ShellCommand() {}

  public static String of(String... words) {
    return SafeText.line(Stream.of(words).map(ShellCommand::quote).collect(joining(" ")));
  }

  private static String quote(String word) {
    return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
