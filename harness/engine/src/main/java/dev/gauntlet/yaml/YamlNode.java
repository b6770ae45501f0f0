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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A YAML value that knows its place and its key, so that whatever is wrong with it can say where.
 * Scalars stay text until they are asked for as something else: "no" is a name where a name is due.
 */
public sealed interface YamlNode {
  Place place();

  /** The key that it stands under, for messages. */
  String key();

  /** For a block scalar the place is that of the text's first character. */
  record Scalar(Place place, String key, String value) implements YamlNode {}

  record Sequence(Place place, String key, List<YamlNode> values) implements YamlNode {}

  record Mapping(
      Place place, String key, Map<String, YamlNode> values, Map<String, Place> keyPlaces)
      implements YamlNode {}

  /** A key with nothing after it, or an empty file. It serves as an empty list or mapping. */
  record Nothing(Place place, String key) implements YamlNode {}

  default BadInputException error(String message, String remedy) {
    return new BadInputException(place(), message, remedy);
  }

  default String text() {
    if (this instanceof Scalar scalar) {
      return scalar.value();
    }
    throw error(
        "'" + key() + "' must be a single value",
        this instanceof Nothing
            ? "Give it one."
            : "Put it in quotes if it holds ': ' or brackets.");
  }

  default BigDecimal number(BigDecimal least, BigDecimal most) {
    String range = "a number from " + least.toPlainString() + " to " + most.toPlainString();
    try {
      BigDecimal number = new BigDecimal(text().strip());
      if (number.compareTo(least) >= 0 && number.compareTo(most) <= 0) {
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

  default long integer(long least, long most) {
    BigDecimal number = number(BigDecimal.valueOf(least), BigDecimal.valueOf(most));
    if (number.stripTrailingZeros().scale() > 0) {
      throw error("'" + key() + "' must be a whole number, not " + text(), "");
    }
    return number.longValue();
  }

  /** For the root of a file, whose optional key {@code version} is that of its format. */
  default void requireVersionUpTo(int newest) {
    Optional<YamlNode> version = get("version");
    if (version.isPresent() && version.get().integer(1, Integer.MAX_VALUE) > newest) {
      throw version.get().error("this file is for a newer Gauntlet", "Upgrade Gauntlet.");
    }
  }

  default boolean truth() {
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
    if (this instanceof Nothing) {
      return List.of();
    }
    throw error(
        "'" + key() + "' must be a list", "Start each item on a line of its own with '- '.");
  }

  default Map<String, YamlNode> entries() {
    if (this instanceof Mapping mapping) {
      return mapping.values();
    }
    if (this instanceof Nothing) {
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

  /** Refuses every other key, all at once: a key that is ignored is a setting silently lost. */
  default YamlNode only(Collection<String> known) {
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
