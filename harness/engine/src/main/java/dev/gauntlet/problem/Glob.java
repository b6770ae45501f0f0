package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern of submissions.yaml, with * and {a,b}. It matches a path or any folder above it. */
public record Glob(String text, Pattern pattern) {
  static Glob parse(String text, Place place) {
    String remedy = "A pattern can hold * within a name, and {a,b} for a choice.";
    if (text.contains("**") || text.contains("[")) {
      throw new BadInputException(
          place, "'**' and '[...]' are not supported in '" + text + "'", remedy);
    }
    StringBuilder regex = new StringBuilder();
    int depth = 0;
    for (char c : text.replaceFirst("/$", "").toCharArray()) {
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      regex.append(
          switch (c) {
            case '*' -> "[^/]*";
            case '{' -> "(?:";
            case '}' -> ")";
            default -> c == ',' && depth > 0 ? "|" : Pattern.quote(String.valueOf(c));
          });
    }
    try {
      return new Glob(text, Pattern.compile(regex + "(?:/.*)?"));
    } catch (PatternSyntaxException e) {
      throw new BadInputException(place, "the braces of '" + text + "' do not pair up", remedy);
    }
  }

  public boolean matches(String path) {
    return pattern.matcher(path).matches();
  }
}
