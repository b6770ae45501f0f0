package dev.gauntlet.yaml;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.limits.Quantities;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A YAML value with its place and its key, so that an error can say where it is. A scalar stays
 * text until the caller asks for another type, so "no" can be a name.
 */
public sealed interface YamlNode {
  Place place();

  /** Returns the key that this value belongs to, for use in messages. */
  String key();

  /** A single value. The place of a block scalar is that of the first character of its text. */
  record Scalar(Place place, String key, String value) implements YamlNode {}

  record Sequence(Place place, String key, List<YamlNode> values) implements YamlNode {}

  record Mapping(
      Place place, String key, Map<String, YamlNode> values, Map<String, Place> keyPlaces)
      implements YamlNode {}

  /**
   * The value of a key with nothing after it, or an empty file. It acts as an empty list or
   * mapping.
   */
  record Empty(Place place, String key) implements YamlNode {}

  default BadInputException error(String message, String remedy) {
    return new BadInputException(place(), message, remedy);
  }

  default String text() {
    if (this instanceof Scalar scalar) {
      return scalar.value();
    }
    throw error(
        "'" + key() + "' must be a single value",
        this instanceof Empty ? "Give it one." : "Put it in quotes if it holds ': ' or brackets.");
  }

  default BigDecimal number(BigDecimal min, BigDecimal max) {
    String range = "a number from " + min.toPlainString() + " to " + max.toPlainString();
    try {
      BigDecimal number = new BigDecimal(text().strip());
      if (number.compareTo(min) >= 0 && number.compareTo(max) <= 0) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw error(
          "'" + key() + "' must be " + range + ", not '" + text() + "'",
          "Write it in digits, with a point for decimals and without a unit.");
    }
    throw error("'" + key() + "' must be " + range + ", not " + text(), "");
  }

  default Duration seconds(double min, long max) {
    BigDecimal seconds =
        number(BigDecimal.valueOf(min).stripTrailingZeros(), BigDecimal.valueOf(max));
    return Quantities.seconds(seconds.doubleValue());
  }

  default long integer(long min, long max) {
    BigDecimal number = number(BigDecimal.valueOf(min), BigDecimal.valueOf(max));
    if (number.stripTrailingZeros().scale() > 0) {
      throw error("'" + key() + "' must be a whole number, not " + text(), "");
    }
    return number.longValue();
  }

  /** Refuses a file whose optional key {@code version} names a newer format than this one. */
  default void requireVersionUpTo(int newest) {
    Optional<YamlNode> version = get("version");
    if (version.isPresent() && version.get().integer(1, Integer.MAX_VALUE) > newest) {
      throw version.get().error("this file is for a newer Gauntlet", "Upgrade Gauntlet.");
    }
  }

  default boolean bool() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error("'" + key() + "' must be true or false, not '" + text() + "'", "");
    };
  }

  default String oneOf(Collection<String> choices) {
    if (!choices.contains(text())) {
      throw error("'" + key() + "' cannot be '" + text() + "'", Suggestions.among(text(), choices));
    }
    return text();
  }

  default List<YamlNode> items() {
    if (this instanceof Sequence sequence) {
      return sequence.values();
    }
    if (this instanceof Empty) {
      return List.of();
    }
    throw error(
        "'" + key() + "' must be a list", "Start each item on a line of its own with '- '.");
  }

  /** Returns the items of a list, or the words of a text, each with a place for errors. */
  default List<YamlNode> words() {
    if (!(this instanceof Scalar)) {
      return items();
    }
    return Stream.of(text().split("\\s+"))
        .filter(word -> !word.isEmpty())
        .<YamlNode>map(word -> new Scalar(place(), key(), word))
        .toList();
  }

  /** Returns this value as plain strings, lists and maps. */
  default Object toPlain() {
    if (this instanceof Scalar) {
      return text();
    }
    if (this instanceof Sequence) {
      return items().stream().map(YamlNode::toPlain).toList();
    }
    Map<String, Object> values = new LinkedHashMap<>();
    entries().forEach((name, value) -> values.put(name, value.toPlain()));
    return values;
  }

  default Map<String, YamlNode> entries() {
    if (this instanceof Mapping mapping) {
      return mapping.values();
    }
    if (this instanceof Empty) {
      return Map.of();
    }
    throw error(
        "'" + key() + "' must be a mapping",
        "Write 'key: value' lines, with a space after the colon.");
  }

  default Optional<YamlNode> get(String name) {
    return Optional.ofNullable(entries().get(name));
  }

  default YamlNode require(String name) {
    return get(name)
        .orElseThrow(() -> error("'" + name + "' is missing here", "Add '" + name + ": ...'."));
  }

  /** Refuses all unknown keys at once, because an ignored key would be a lost setting. */
  default YamlNode allowOnly(Collection<String> known) {
    List<Diagnostic> unknown = new ArrayList<>();
    for (String name : entries().keySet()) {
      if (!known.contains(name)) {
        Place place = ((Mapping) this).keyPlaces().getOrDefault(name, place());
        unknown.add(
            new Diagnostic(place, "unknown key '" + name + "'", Suggestions.among(name, known)));
      }
    }
    if (!unknown.isEmpty()) {
      throw new BadInputException(unknown);
    }
    return this;
  }
}
