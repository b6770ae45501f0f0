package dev.gauntlet.problem.dmoj;

import static dev.gauntlet.problem.dmoj.DmojReader.value;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.problem.pairs.TestPairs;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Finds the cases that init.yml does not list, by patterns for the names in its archive. The result
 * is the list that init.yml could have held.
 *
 * @param formats the value of 'test_cases', which may replace the patterns and give the points
 */
record ArchiveCases(YamlNode formats) {
  /** In DMOJ's default names, the last number is the case, and a number before it is the batch. */
  private static final String DEFAULT_FORMAT =
      "^(?=.*?\\.ROLE|ROLE).*?(?:(?:^|\\W)(?<batch>\\d+)[^\\d\\s]+)?(?<case>\\d+)[^\\d\\s]*$";

  private static final int MAX_STEPS_PER_NAME = 1_000_000;

  /** As in DMOJ, words come first, and numbers follow by their value. */
  private static final Comparator<String> ORDER =
      Comparator.comparing(
              (String id) -> id.matches("\\d+") ? new BigInteger(id) : BigInteger.ONE.negate())
          .thenComparing(id -> id.matches("\\d+") ? "" : id);

  List<YamlNode> in(Path archive) {
    formats.allowOnly(List.of("input_format", "output_format", "case_points"));
    Map<String, Map<String, Map<String, YamlNode>>> entries = new TreeMap<>(ORDER);
    Set<String> batches = new TreeSet<>(ORDER);
    List<Path> files = TestPairs.filesBelow(archive);
    for (String role : List.of("in", "out")) {
      Pattern pattern = pattern(role);
      for (Path file : files) {
        String name = archive.relativize(file).toString();
        Matcher match = pattern.matcher(new CountedText(name));
        if (match.lookingAt()) {
          String id =
              group(match, "case")
                  .orElseThrow(
                      () ->
                          formats.error(
                              "the pattern finds no case in " + SafeText.line(name),
                              "Give it a group (?P<case>...)."));
          Optional<String> batch = group(match, "batch");
          batch.ifPresent(batches::add);
          YamlNode earlier =
              entries
                  .computeIfAbsent(batch.orElse(id), any -> new TreeMap<>(ORDER))
                  .computeIfAbsent(id, any -> new HashMap<>())
                  .put(role, new YamlNode.Scalar(formats.place(), role, name));
          if (earlier != null) {
            throw formats.error(
                SafeText.line(
                    earlier.text() + " and " + name + " seem to be the same file of one case"),
                "List the cases under 'test_cases'.");
          }
        }
      }
    }
    List<YamlNode> list = new ArrayList<>();
    entries.forEach(
        (id, cases) -> list.add(entry(cases.values(), batches.contains(id), list.size())));
    return list;
  }

  private YamlNode entry(Collection<Map<String, YamlNode>> cases, boolean isBatch, int index) {
    Map<String, YamlNode> entry = new HashMap<>();
    if (isBatch) {
      List<YamlNode> members = cases.stream().map(this::mapping).toList();
      entry.put("batched", new YamlNode.Sequence(formats.place(), "batched", members));
    } else {
      cases.forEach(entry::putAll);
    }
    Optional<YamlNode> points = value(formats, "case_points");
    if (points.isPresent()) {
      if (index >= points.get().items().size()) {
        throw points.get().error("'case_points' is too short", "Give each case or batch a number.");
      }
      entry.put("points", points.get().items().get(index));
    }
    return mapping(entry);
  }

  private YamlNode mapping(Map<String, YamlNode> values) {
    return new YamlNode.Mapping(formats.place(), formats.key(), values, Map.of());
  }

  private Pattern pattern(String role) {
    Optional<YamlNode> given = value(formats, role + "put_format");
    String regex =
        given
            .map(python -> python.text().replace("(?P<", "(?<"))
            .orElse(DEFAULT_FORMAT.replace("ROLE", role));
    try {
      return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw given
          .orElseThrow()
          .error(
              "cannot read this pattern: " + SafeText.line(e.getDescription()),
              "Fix it, or list the cases.");
    }
  }

  private static Optional<String> group(Matcher match, String name) {
    return match.pattern().pattern().contains("(?<" + name + ">")
        ? Optional.ofNullable(match.group(name))
        : Optional.empty();
  }

  /** A name that counts how often it is read, because a pattern can backtrack for years. */
  private final class CountedText implements CharSequence {
    private final String text;
    private int steps;

    CountedText(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++steps > MAX_STEPS_PER_NAME) {
        throw formats.error(
            "the pattern takes too long on " + SafeText.line(text),
            "Simplify it, or list the cases.");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
