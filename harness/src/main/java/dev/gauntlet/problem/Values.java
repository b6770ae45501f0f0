package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.BadInput;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.yaml.Node;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Kinds of value that several of a package's YAML files hold. */
final class Values {
  private Values() {}

  /** A list of words, or a text that is split at its spaces. */
  static List<String> words(Node node) {
    if (node instanceof Node.Scalar) {
      return Stream.of(node.text().split("\\s+")).filter(word -> !word.isEmpty()).toList();
    }
    return node.items().stream().map(Node::text).toList();
  }

  /** The words, each of which must be one of the choices. */
  static List<String> wordsAmong(Node node, List<String> choices) {
    return words(node).stream().map(word -> part(node, word).oneOf(choices)).toList();
  }

  /** One word of a value, which blames the whole value's place. */
  static Node part(Node whole, String word) {
    return new Node.Scalar(whole.place(), whole.key(), word);
  }

  static double score(Node node) {
    return node.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000_000)).doubleValue();
  }

  static BadInput unsupported(Place place, String feature) {
    return new BadInput(
        place,
        feature + " is not supported",
        "Gauntlet would judge this problem wrongly without it. See docs/packages.md.");
  }
}
