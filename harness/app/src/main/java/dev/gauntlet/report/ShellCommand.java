package dev.gauntlet.report;

import dev.gauntlet.diagnostic.SafeText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Commands that people can paste. */
public final class ShellCommand {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./=:+,@%-]+");

  private ShellCommand() {}

  public static String command(List<String> words) {
    return SafeText.line(words.stream().map(ShellCommand::quoted).collect(Collectors.joining(" ")));
  }

  private static String quoted(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
