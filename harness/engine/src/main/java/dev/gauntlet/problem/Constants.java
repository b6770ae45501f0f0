package dev.gauntlet.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.program.Source;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that replace {{name}} in a package's programs and in its test groups' settings. */
public record Constants(Map<String, String> values) {
  public static final Constants NONE = new Constants(Map.of());
  private static final Pattern USE = Pattern.compile("\\{\\{(\\w+(?:\\.\\w+)?)}}");

  public Constants {
    values = Map.copyOf(values);
  }

  public static Constants read(YamlNode mapping) {
    Map<String, String> values = new HashMap<>();
    mapping
        .entries()
        .forEach(
            (name, value) -> {
              String plain =
                  (value instanceof YamlNode.Mapping ? value.require("value") : value).text();
              values.put(name, plain);
              values.put(name + ".value", plain);
              if (value instanceof YamlNode.Mapping) {
                value
                    .entries()
                    .forEach((variant, text) -> values.put(name + "." + variant, text.text()));
              }
            });
    return new Constants(values);
  }

  /** Works on bytes, so that a file in any encoding, or none, stays as it is around the uses. */
  public byte[] fill(byte[] bytes) {
    if (values.isEmpty()) {
      return bytes;
    }
    return USE.matcher(new String(bytes, ISO_8859_1))
        .replaceAll(
            use ->
                Matcher.quoteReplacement(
                    new String(
                        values.getOrDefault(use.group(1), use.group()).getBytes(UTF_8),
                        ISO_8859_1)))
        .getBytes(ISO_8859_1);
  }

  public Source fill(Source source) {
    Map<String, byte[]> files = new TreeMap<>(source.files());
    files.replaceAll((name, bytes) -> fill(bytes));
    return source.withFiles(files);
  }

  public YamlNode readYaml(Path file) {
    try {
      return Yaml.parse(TextDecoder.decode(fill(Files.readAllBytes(file))), Place.of(file));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
