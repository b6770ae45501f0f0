package dev.gauntlet.problem;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.yaml.Node;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The default checker's options, as keys of tests.yaml or as a package's flags. */
final class CompareYaml {
  private CompareYaml() {}

  static CompareOptions ofFlags(List<Node> words, CompareOptions base) {
    Map<String, Node> options = new LinkedHashMap<>();
    for (int i = 0; i < words.size(); i++) {
      Node word = words.get(i);
      String flag = word.oneOf(TestsYaml.COMPARE_KEYS);
      boolean takesNumber = flag.startsWith("float_");
      if (takesNumber && (i + 1 == words.size() || options.containsKey(flag))) {
        throw word.error(
            "'" + flag + "' must be given once, with a number after it",
            "Write it like '" + flag + " 1e-6'.");
      }
      options.put(
          flag, new Node.Scalar(word.place(), flag, takesNumber ? words.get(++i).text() : "true"));
    }
    return ofKeys(
        new Node.Mapping(words.get(0).place(), words.get(0).key(), options, Map.of()), base);
  }

  static CompareOptions ofKeys(Node options, CompareOptions base) {
    options.only(TestsYaml.COMPARE_KEYS);
    Optional<Node> both = options.get("float_tolerance");
    Optional<Node> absolute = options.get("float_absolute_tolerance");
    Optional<Node> relative = options.get("float_relative_tolerance");
    if (both.isPresent() && (absolute.isPresent() || relative.isPresent())) {
      throw both.get()
          .error("'float_tolerance' sets both tolerances", "Remove it, or the other one.");
    }
    return new CompareOptions(
        options.get("case_sensitive").map(Node::truth).orElse(base.caseSensitive()),
        options.get("space_change_sensitive").map(Node::truth).orElse(base.spaceChangeSensitive()),
        absolute.or(() -> both).map(CompareYaml::tolerance).orElse(base.absoluteTolerance()),
        relative.or(() -> both).map(CompareYaml::tolerance).orElse(base.relativeTolerance()));
  }

  private static OptionalDouble tolerance(Node value) {
    return OptionalDouble.of(
        value.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000)).doubleValue());
  }
}
