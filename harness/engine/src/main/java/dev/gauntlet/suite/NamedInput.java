package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.limits.Limits;

/**
 * An input for one of a problem's own programs, with the words by which an error refers to it.
 *
 * @param quoted whether an error shows the input, because the user cannot find it anywhere else
 */
public record NamedInput(Content content, String name, boolean quoted) {
  private static final int MAX_QUOTED_BYTES = 2000;

  public static NamedInput of(String name, Content content) {
    return new NamedInput(content, name, false);
  }

  /** An input that was drawn or shrunk, and is stored nowhere. */
  public static NamedInput unsaved(Content content) {
    return new NamedInput(content, "a new input", true);
  }

  /** The lines to add to an error's remedy, each after a line break. */
  public String quotation() {
    if (!quoted) {
      return "";
    }
    String start = SafeText.lines(new String(content.head(MAX_QUOTED_BYTES), UTF_8));
    String rest =
        content.size() > MAX_QUOTED_BYTES
            ? "\n... (" + Limits.size(content.size()) + " in all)"
            : "";
    return "\nThe input:\n" + start.stripTrailing() + rest;
  }
}
