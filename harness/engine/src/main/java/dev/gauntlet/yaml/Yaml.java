package dev.gauntlet.yaml;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads a YAML file, in any common encoding, into {@link YamlNode}s. */
public final class Yaml {
  private static final YAMLFactory FACTORY = new YAMLFactory();

  private final YAMLParser parser;
  private final Place file;
  private final List<String> lines;
  private final Map<String, YamlNode> anchors = new HashMap<>();

  private Yaml(YAMLParser parser, Place file, List<String> lines) {
    this.parser = parser;
    this.file = file;
    this.lines = lines;
  }

  public static YamlNode read(Path path) {
    return parse(TextDecoder.decode(readBytes(path)), Place.of(path));
  }

  /** Reads a file for a caller that chooses the encoding itself. */
  public static byte[] readBytes(Path path) {
    try {
      return Files.readAllBytes(path);
    } catch (NoSuchFileException e) {
      throw MissingFile.at(Place.NOWHERE, path);
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  /** Reads a file that may be missing. A missing file is read as an empty one. */
  public static YamlNode readIfPresent(Path path) {
    return Files.exists(path) ? read(path) : new YamlNode.Empty(Place.of(path), "");
  }

  public static YamlNode parse(String text, Place file) {
    try (YAMLParser parser = FACTORY.createParser(text)) {
      return new Yaml(parser, file, text.lines().toList()).document();
    } catch (IOException e) {
      throw malformed(e, file, remedyFor(text));
    }
  }

  /** Names the mistakes that come from copying text, because they are hard to see in an editor. */
  private static String remedyFor(String text) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      String where = "Line " + (i + 1);
      if (line.startsWith("```")) {
        return where + " is a Markdown fence. Remove it.";
      }
      if (line.matches(" *\t.*")) {
        return where + " is indented with a tab. Use spaces.";
      }
      if (line.contains("\u00a0")) {
        return where + " holds a no-break space. Replace it with a plain one.";
      }
    }
    return "Line up the items, put a space after each colon, and quote values that hold ': '.";
  }

  private static BadInputException malformed(IOException e, Place file, String remedy) {
    if (e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
      Place place =
          file.at(marked.getProblemMark().getLine() + 1, marked.getProblemMark().getColumn() + 1);
      return new BadInputException(place, "this is not YAML: " + marked.getProblem(), remedy);
    }
    String why = e instanceof JsonProcessingException json ? json.getOriginalMessage() : "" + e;
    return new BadInputException(file, "this is not YAML: " + why, remedy);
  }

  private YamlNode document() throws IOException {
    if (parser.nextToken() == null) {
      return new YamlNode.Empty(file.at(1, 1), "the file");
    }
    YamlNode root = value("the file");
    while (parser.nextToken() != null) {
      Place second = here();
      if (!(value("the file") instanceof YamlNode.Empty)) {
        throw new BadInputException(
            second, "a second YAML document starts here", "Remove the '---'.");
      }
    }
    return root;
  }

  private YamlNode value(String key) throws IOException {
    Place place = here();
    if (parser.isCurrentAlias()) {
      YamlNode anchored = anchors.get(parser.getText());
      if (anchored == null) {
        throw new BadInputException(
            place,
            "'*" + parser.getText() + "' names no earlier list or mapping",
            "Write the value out, in quotes if it starts with '*'.");
      }
      return anchored;
    }
    String anchor = parser.getObjectId();
    YamlNode node =
        switch (parser.currentToken()) {
          case START_OBJECT -> mapping(place, key);
          case START_ARRAY -> sequence(place, key);
          case VALUE_NULL -> new YamlNode.Empty(place, key);
          default -> scalar(place, key);
        };
    if (anchor != null) {
      anchors.put(anchor, node);
    }
    return node;
  }

  private YamlNode scalar(Place place, String key) throws IOException {
    String text = parser.getText();
    String rest = restOfLine(place);
    if (text.isEmpty() && !rest.startsWith("\"") && !rest.startsWith("'")) {
      return new YamlNode.Empty(place, key);
    }
    if (text.contains(":\u00a0") && !rest.matches("[\"'|>].*")) {
      throw new BadInputException(
          place, "a no-break space follows a colon in this value", "Replace it with a plain one.");
    }
    if (rest.startsWith("|")) {
      for (int next = place.line(); next < lines.size(); next++) {
        String line = lines.get(next);
        if (!line.isBlank()) {
          int indent = line.length() - line.stripLeading().length();
          return new YamlNode.Scalar(place.at(place.line() + 1, indent + 1), key, text);
        }
      }
    }
    return new YamlNode.Scalar(place, key, text);
  }

  private String restOfLine(Place place) {
    String line = place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
    return line.substring(Math.min(line.length(), place.column() - 1));
  }

  private YamlNode sequence(Place place, String key) throws IOException {
    List<YamlNode> values = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      values.add(value(key));
    }
    return new YamlNode.Sequence(place, key, values);
  }

  private YamlNode mapping(Place place, String key) throws IOException {
    Map<String, YamlNode> values = new LinkedHashMap<>();
    Map<String, Place> places = new HashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      if (name.startsWith("\u00a0") || name.contains(":\u00a0")) {
        throw new BadInputException(
            here(), "this key holds a no-break space", "Replace it with a plain one.");
      }
      Place earlier = places.put(name, here());
      if (earlier != null) {
        throw new BadInputException(
            here(),
            "the key '" + name + "' is given twice",
            "It is also on line " + earlier.line() + ". Keep one of the two.");
      }
      parser.nextToken();
      values.put(name, value(name));
    }
    YamlNode merged = values.remove("<<");
    if (merged != null) {
      merged.entries().forEach(values::putIfAbsent);
    }
    return new YamlNode.Mapping(place, key, values, places);
  }

  private Place here() {
    JsonLocation location = parser.currentTokenLocation();
    return file.at(location.getLineNr(), location.getColumnNr());
  }
}
