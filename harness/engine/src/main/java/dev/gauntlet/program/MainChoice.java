package dev.gauntlet.program;

import dev.gauntlet.diagnostic.SafeText;
import java.util.List;

/**
 * Where a solution was started, when it could also have started elsewhere.
 *
 * @param file the main file, named as in the {@link Source}
 * @param alternatives the other files, and classes written as "class Name", that were not started
 */
public record MainChoice(String file, List<String> alternatives) {
  private static final int MAX_LISTED = 3;

  public MainChoice {
    alternatives = List.copyOf(alternatives);
  }

  /** One line that is safe to print, such as "started in Sum.java, not in Main.java". */
  public String describe() {
    String listed = String.join(", ", alternatives.stream().limit(MAX_LISTED).toList());
    int more = alternatives.size() - MAX_LISTED;
    return SafeText.line(
        "started in " + file + ", not in " + listed + (more > 0 ? " or " + more + " more" : ""));
  }
}
