package dev.gauntlet.gate;

import dev.gauntlet.yaml.YamlNode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern for paths from the repository's root: * within a name, ** across names, and {name} for
 * letters and digits that are kept. One that ends in '/' matches a folder, with all that is in it.
 */
record Glob(Pattern pattern, List<String> names, boolean folder) {
  static final Pattern NAME = Pattern.compile("\\{([a-z]+)}");
  private static final Pattern PIECE = Pattern.compile("\\*\\*/|\\*\\*|\\*|" + NAME + "|[^*{}]+|.");

  /** The path is the file's, or that of the folder above it that matched. */
  record Match(String path, Map<String, String> values) {}

  static Glob read(YamlNode node) {
    String text = composed(node.text()).replaceFirst("^\\.?/", "");
    List<String> names = new ArrayList<>();
    StringBuilder regex = new StringBuilder();
    Matcher piece = PIECE.matcher(text);
    while (piece.find()) {
      switch (piece.group()) {
        case "**/" -> regex.append("(?:.*/)?");
        case "**" -> regex.append(".*");
        case "*" -> regex.append("[^/]*?");
        case "{", "}" -> throw node.error("a brace must enclose a name", "Write it like {number}.");
        default -> {
          if (piece.group(1) == null) {
            regex.append(Pattern.quote(piece.group()));
          } else {
            names.add(piece.group(1));
            regex.append(piece.group(1).equals("number") ? "([0-9]+)" : "([\\p{L}\\p{N}_-]+)");
          }
        }
      }
    }
    return new Glob(Pattern.compile(regex.toString(), Pattern.DOTALL), names, text.endsWith("/"));
  }

  Optional<Match> match(String path) {
    if (!folder) {
      return values(path).map(values -> new Match(path, values));
    }
    for (int end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
      Optional<Map<String, String>> values = values(path.substring(0, end + 1));
      if (values.isPresent()) {
        return Optional.of(new Match(path.substring(0, end), values.get()));
      }
    }
    return Optional.empty();
  }

  private Optional<Map<String, String>> values(String path) {
    Matcher matcher = pattern.matcher(composed(path));
    if (!matcher.matches()) {
      return Optional.empty();
    }
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      values.put(names.get(i), matcher.group(i + 1));
    }
    return Optional.of(values);
  }

  /** Names from macOS may have their Hangul and accents decomposed. */
  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
