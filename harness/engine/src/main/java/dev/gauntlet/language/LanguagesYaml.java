package dev.gauntlet.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads languages.yaml. A user's entry for a built-in language replaces only the keys it has. */
final class LanguagesYaml {
  private static final List<String> JAVA_KEYS = List.of("name", "extensions", "time_factor");
  private static final List<String> KEYS =
      List.of(
          "name",
          "extensions",
          "headers",
          "first_line",
          "time_factor",
          "compile",
          "run",
          "locate",
          "read",
          "environment",
          "install",
          "probe");
  private static final List<String> PLACEHOLDERS = List.of("{files}", "{main}", "{folder}");
  private static final int VERSION = 1;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[a-z]+}");

  private final YamlNode entry;
  private final Optional<YamlNode> inherited;

  private LanguagesYaml(YamlNode entry, Optional<YamlNode> inherited) {
    this.entry = entry;
    this.inherited = inherited;
  }

  static List<Language> builtIn() {
    return withBuiltIn(new YamlNode.Empty(Place.NOWHERE, ""));
  }

  static List<Language> withBuiltIn(YamlNode own) {
    YamlNode builtIn = resource();
    List<Language> languages = new ArrayList<>();
    own.requireVersionUpTo(VERSION);
    for (Map.Entry<String, YamlNode> entry : own.entries().entrySet()) {
      String id = entry.getKey();
      if (!id.equals("version")) {
        languages.add(new LanguagesYaml(entry.getValue(), builtIn.get(id)).read(id));
      }
    }
    for (Map.Entry<String, YamlNode> entry : builtIn.entries().entrySet()) {
      if (own.get(entry.getKey()).isEmpty()) {
        languages.add(new LanguagesYaml(entry.getValue(), Optional.empty()).read(entry.getKey()));
      }
    }
    return languages;
  }

  private static YamlNode resource() {
    try (InputStream in = LanguagesYaml.class.getResourceAsStream("/languages.yaml")) {
      return Yaml.parse(
          new String(Objects.requireNonNull(in).readAllBytes(), UTF_8), Place.NOWHERE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Language read(String id) {
    boolean java = id.equals(Language.JAVA);
    entry.allowOnly(java ? JAVA_KEYS : KEYS);
    for (String needed : java ? List.of("extensions") : List.of("extensions", "run")) {
      if (words(needed).isEmpty()) {
        throw entry.error(
            "the language '" + id + "' needs '" + needed + "'",
            "Add it, or change a built-in language: java, c, cpp, python3, pypy3 or rust.");
      }
    }
    return new Language(
        id,
        get("name").map(YamlNode::text).orElse(id),
        matching("extensions", "\\.[^/]+", "a file extension, such as .rb"),
        matching("headers", "\\.[^/]+", "a file extension, such as .h"),
        get("first_line").map(LanguagesYaml::pattern).orElse(Pattern.compile("")),
        get("time_factor")
            .map(
                factor ->
                    factor.number(new BigDecimal("0.1"), BigDecimal.valueOf(100)).doubleValue())
            .orElse(1.0),
        command("compile"),
        command("run"),
        words("locate"),
        matching("read", "/.*", "an absolute path").stream().map(Path::of).toList(),
        matching("environment", "\\w+=.*", "NAME=value"),
        get("install")
            .map(YamlNode::text)
            .orElse("Install it, or give its path in languages.yaml."),
        get("probe").map(YamlNode::text));
  }

  private Optional<YamlNode> get(String key) {
    return entry.get(key).or(() -> inherited.flatMap(builtIn -> builtIn.get(key)));
  }

  private List<YamlNode> items(String key) {
    return get(key).map(YamlNode::items).orElse(List.of());
  }

  private List<String> words(String key) {
    return items(key).stream().map(YamlNode::text).toList();
  }

  private List<String> matching(String key, String pattern, String wanted) {
    for (YamlNode item : items(key)) {
      if (!item.text().matches(pattern)) {
        throw item.error(
            "'" + item.text() + "' is not valid under '" + key + "'", "Write " + wanted + ".");
      }
    }
    return words(key);
  }

  private List<String> command(String key) {
    for (YamlNode word : items(key)) {
      Matcher used = PLACEHOLDER.matcher(word.text());
      while (used.find()) {
        if (!PLACEHOLDERS.contains(used.group())) {
          throw word.error(
              "unknown placeholder " + used.group(), Suggestions.among(used.group(), PLACEHOLDERS));
        }
      }
    }
    return words(key);
  }

  private static Pattern pattern(YamlNode text) {
    try {
      return Pattern.compile(text.text());
    } catch (PatternSyntaxException e) {
      throw text.error("this is not a regular expression: " + e.getDescription(), "");
    }
  }
}
