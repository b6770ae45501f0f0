package dev.gauntlet.problem.icpc;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Converts between {@link CompareOptions} and the default checker's flags in a package. */
public final class CompareFlags {
  private static final List<String> KEYS =
      List.of(
          "case_sensitive",
          "space_change_sensitive",
          "ignore_trailing_space",
          "float_tolerance",
          "float_absolute_tolerance",
          "float_relative_tolerance");

  private CompareFlags() {}

  static CompareOptions fromFlags(List<YamlNode> words, CompareOptions base) {
    if (words.isEmpty()) {
      return base;
    }
    Map<String, YamlNode> options = new LinkedHashMap<>();
    for (int i = 0; i < words.size(); i++) {
      YamlNode word = words.get(i);
      String flag = word.oneOf(KEYS);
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
    return fromKeys(
        new YamlNode.Mapping(words.get(0).place(), words.get(0).key(), options, Map.of()), base);
  }

  /** Reads the same options from a mapping. Options that it lacks are taken from the base. */
  public static CompareOptions fromKeys(YamlNode options, CompareOptions base) {
    options.allowOnly(KEYS);
    Optional<YamlNode> both = options.get("float_tolerance");
    Optional<YamlNode> absolute = options.get("float_absolute_tolerance");
    Optional<YamlNode> relative = options.get("float_relative_tolerance");
    if (both.isPresent() && (absolute.isPresent() || relative.isPresent())) {
      throw both.get()
          .error("'float_tolerance' sets both tolerances", "Remove it, or the other one.");
    }
    return new CompareOptions(
        options.get("case_sensitive").map(YamlNode::bool).orElse(base.caseSensitive()),
        options
            .get("space_change_sensitive")
            .map(YamlNode::bool)
            .orElse(base.spaceChangeSensitive()),
        options.get("ignore_trailing_space").map(YamlNode::bool).orElse(base.ignoreTrailingSpace()),
        absolute.or(() -> both).map(CompareFlags::tolerance).orElse(base.absoluteTolerance()),
        relative.or(() -> both).map(CompareFlags::tolerance).orElse(base.relativeTolerance()));
  }

  public static List<String> toFlags(CompareOptions options) {
    if (options.ignoreTrailingSpace() && !options.lineBreakIsSpace()) {
      throw new BadInputException(
          Place.NOWHERE,
          "the ICPC format has no flag for 'ignore_trailing_space'",
          "Replace it with 'space_change_sensitive', or with a checker.");
    }
    List<String> flags = new ArrayList<>();
    if (options.caseSensitive()) {
      flags.add("case_sensitive");
    }
    if (options.spaceChangeSensitive()) {
      flags.add("space_change_sensitive");
    }
    options
        .absoluteTolerance()
        .ifPresent(e -> flags.addAll(List.of("float_absolute_tolerance", plain(e))));
    options
        .relativeTolerance()
        .ifPresent(e -> flags.addAll(List.of("float_relative_tolerance", plain(e))));
    return flags;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static OptionalDouble tolerance(YamlNode value) {
    return OptionalDouble.of(
        value.number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000)).doubleValue());
  }
}
