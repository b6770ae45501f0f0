package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Kinds of value that several of a package's YAML files hold. */
public final class YamlValues {
  private YamlValues() {}

  /** A list of words, or a text that is split at its spaces. */
  public static List<String> words(YamlNode node) {
    if (node instanceof YamlNode.Scalar) {
      return Stream.of(node.text().split("\\s+")).filter(word -> !word.isEmpty()).toList();
    }
    return node.items().stream().map(YamlNode::text).toList();
  }

  /** The words, each of which must be one of the choices. */
  public static List<String> wordsAmong(YamlNode node, List<String> choices) {
    return words(node).stream().map(word -> part(node, word).oneOf(choices)).toList();
  }

  /** One word of a value, which blames the whole value's place. */
  public static YamlNode part(YamlNode whole, String word) {
    return new YamlNode.Scalar(whole.place(), whole.key(), word);
  }

  public static double score(YamlNode node) {
    return node.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000_000)).doubleValue();
  }

  public static BadInputException unsupported(Place place, String feature) {
    return new BadInputException(
        place,
        feature + " is not supported",
        "Gauntlet would judge this problem wrongly without it. See docs/packages.md.");
  }
}
