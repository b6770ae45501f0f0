package dev.gauntlet.io;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A wildcard pattern for relative paths, in one of three dialects. In all of them, {@code *} stands
 * for any part of one name. The JDK's {@code PathMatcher} is not used, because it cannot capture
 * parts of a path or ignore letter case.
 */
public final class Glob {
  /** A placeholder such as <code>{number}</code>. The first group is its name. */
  public static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)}");

  private static final Pattern TOKEN =
      Pattern.compile("\\*\\*/|\\*\\*|\\*|" + PLACEHOLDER + "|[^*{}]+|.");

  /** The spaces around each alternative of a choice. */
  private static final Pattern SPACE_IN_CHOICE = Pattern.compile("(?<=[{,]) +(?=.*})| +(?=}|,.*})");

  private final String text;
  private final Pattern pattern;
  private final List<String> placeholders;
  private final boolean matchesFolders;

  /**
   * A successful match.
   *
   * @param path the path that was tested, or the folder above it that matched
   * @param values the text that each placeholder matched
   */
  public record Match(String path, Map<String, String> values) {}

  private Glob(String text, String regex, List<String> placeholders, boolean matchesFolders) {
    this.text = text;
    this.pattern = Pattern.compile(regex, Pattern.DOTALL);
    this.placeholders = List.copyOf(placeholders);
    this.matchesFolders = matchesFolders;
  }

  /**
   * The dialect of the ICPC format, with <code>{a,b}</code> for a choice. It matches a path or any
   * folder above it.
   */
  public static Glob withChoices(String text, Place place) {
    String remedy = "A pattern can hold * within a name, and {a,b} for a choice.";
    if (text.contains("**") || text.contains("[")) {
      throw new BadInputException(
          place, "'**' and '[...]' are not supported in '" + text + "'", remedy);
    }
    StringBuilder regex = new StringBuilder();
    int depth = 0;
    String trimmed = SPACE_IN_CHOICE.matcher(composed(text)).replaceAll("").replaceFirst("/$", "");
    for (int c : trimmed.codePoints().toArray()) {
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      regex.append(
          switch (c) {
            case '*' -> "[^/]*";
            case '{' -> "(?:";
            case '}' -> ")";
            default -> c == ',' && depth > 0 ? "|" : Pattern.quote(Character.toString(c));
          });
    }
    try {
      return new Glob(text, regex + "/?", List.of(), true);
    } catch (PatternSyntaxException e) {
      throw new BadInputException(place, "the braces of '" + text + "' do not pair up", remedy);
    }
  }

  /**
   * The dialect of gauntlet.yaml, with {@code **} across folders and placeholders that capture
   * letters and digits. It matches a whole path. If it ends in a slash, it matches a folder and
   * everything in it.
   */
  public static Glob withPlaceholders(String text, Place place) {
    String relative = composed(text).replaceFirst("^\\.?/", "");
    List<String> placeholders = new ArrayList<>();
    StringBuilder regex = new StringBuilder();
    Matcher token = TOKEN.matcher(relative);
    while (token.find()) {
      String placeholder = token.group(1);
      if (placeholder != null) {
        placeholders.add(placeholder);
        regex.append(placeholder.equals("number") ? "([0-9]+)" : "([\\p{L}\\p{N}_-]+)");
        continue;
      }
      regex.append(
          switch (token.group()) {
            case "**/" -> "(?:.*/)?";
            case "**" -> ".*";
            case "*" -> "[^/]*?";
            case "{", "}" ->
                throw new BadInputException(
                    place, "a brace must enclose a name", "Write it like {number}.");
            default -> Pattern.quote(token.group());
          });
    }
    return new Glob(text, regex.toString(), placeholders, relative.endsWith("/"));
  }

  /**
   * The dialect of command-line flags, with {@code ?} for one character. It matches consecutive
   * names anywhere in a path, and ignores letter case.
   */
  public static Glob anywhere(String text) {
    String regex =
        Pattern.quote(composed(text).replaceAll("\\*+", "*").replaceAll("^/|/$", ""))
            .replace("*", "\\E[^/]*\\Q")
            .replace("?", "\\E[^/]\\Q");
    return new Glob(text, "(?iu)(?:.*/)?" + regex + "/?", List.of(), true);
  }

  /** Returns a name in Unicode's composed form. macOS may store Hangul and accents decomposed. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Returns the pattern as the user wrote it. */
  public String text() {
    return text;
  }

  public List<String> placeholders() {
    return placeholders;
  }

  public boolean matches(String path) {
    return match(path).isPresent();
  }

  /** Matches the folders above a path, outermost first, and then the path itself. */
  public Optional<Match> match(String path) {
    if (matchesFolders) {
      for (int end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
        Optional<Map<String, String>> values = capture(path.substring(0, end + 1));
        if (values.isPresent()) {
          return Optional.of(new Match(path.substring(0, end), values.get()));
        }
      }
    }
    return capture(path).map(values -> new Match(path, values));
  }

  private Optional<Map<String, String>> capture(String path) {
    Matcher matcher = pattern.matcher(composed(path));
    if (!matcher.matches()) {
      return Optional.empty();
    }
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < placeholders.size(); i++) {
      values.put(placeholders.get(i), matcher.group(i + 1));
    }
    return Optional.of(values);
  }

  @Override
  public String toString() {
    return text;
  }
}
