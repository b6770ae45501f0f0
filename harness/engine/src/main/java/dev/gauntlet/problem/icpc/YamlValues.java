package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigDecimal;
import java.util.List;

/** Reads the kinds of value that occur in several of a package's YAML files. */
final class YamlValues {
  private YamlValues() {}

  /** Returns the items of a list, or the words of a text. */
  static List<String> words(YamlNode node) {
    return node.words().stream().map(YamlNode::text).toList();
  }

  /** Returns the words of a value. Each must be one of the choices. */
  static List<String> wordsAmong(YamlNode node, List<String> choices) {
    return node.words().stream().map(word -> word.oneOf(choices)).toList();
  }

  static double score(YamlNode node) {
    return node.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000_000)).doubleValue();
  }

  static BadInputException unsupported(Place place, String feature) {
    return new BadInputException(
        place,
        feature + " is not supported",
        "Gauntlet would judge this problem wrongly without it. See docs/packages.md.");
  }
}
