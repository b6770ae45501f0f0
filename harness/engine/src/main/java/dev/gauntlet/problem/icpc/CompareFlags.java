package dev.gauntlet.problem.icpc;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.problem.testsyaml.TestsYamlReader;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The default checker's options, as keys of tests.yaml or as a package's flags. */
public final class CompareFlags {
  private CompareFlags() {}

  public static CompareOptions ofFlags(List<YamlNode> words, CompareOptions base) {
    Map<String, YamlNode> options = new LinkedHashMap<>();
    for (int i = 0; i < words.size(); i++) {
      YamlNode word = words.get(i);
      String flag = word.oneOf(TestsYamlReader.COMPARE_KEYS);
      boolean takesNumber = flag.startsWith("float_");
      if (takesNumber && (i + 1 == words.size() || options.containsKey(flag))) {
        throw word.error(
            "'" + flag + "' must be given once, with a number after it",
            "Write it like '" + flag + " 1e-6'.");
      }
      options.put(
          flag,
          new YamlNode.Scalar(word.place(), flag, takesNumber ? words.get(++i).text() : "true"));
    }
    return ofKeys(
        new YamlNode.Mapping(words.get(0).place(), words.get(0).key(), options, Map.of()), base);
  }

  public static CompareOptions ofKeys(YamlNode options, CompareOptions base) {
    options.only(TestsYamlReader.COMPARE_KEYS);
    Optional<YamlNode> both = options.get("float_tolerance");
    Optional<YamlNode> absolute = options.get("float_absolute_tolerance");
    Optional<YamlNode> relative = options.get("float_relative_tolerance");
    if (both.isPresent() && (absolute.isPresent() || relative.isPresent())) {
      throw both.get()
          .error("'float_tolerance' sets both tolerances", "Remove it, or the other one.");
    }
    return new CompareOptions(
        options.get("case_sensitive").map(YamlNode::truth).orElse(base.caseSensitive()),
        options
            .get("space_change_sensitive")
            .map(YamlNode::truth)
            .orElse(base.spaceChangeSensitive()),
        absolute.or(() -> both).map(CompareFlags::tolerance).orElse(base.absoluteTolerance()),
        relative.or(() -> both).map(CompareFlags::tolerance).orElse(base.relativeTolerance()));
  }

  private static OptionalDouble tolerance(YamlNode value) {
    return OptionalDouble.of(
        value.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000)).doubleValue());
  }
}
