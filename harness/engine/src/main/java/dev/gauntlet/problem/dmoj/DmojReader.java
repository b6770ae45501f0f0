package dev.gauntlet.problem.dmoj;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemReader;
import dev.gauntlet.problem.reading.ProblemBuilder;
import dev.gauntlet.problem.zip.UnpackedZips;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a DMOJ problem: an init.yml, and tests beside it or in the archive that it names. */
public record DmojReader(UnpackedZips zips) implements ProblemReader {
  private static final String FILE = "init.yml";
  private static final long DEFAULT_OUTPUT_BYTES = 24L << 20;

  /** The last four change only how DMOJ runs a test or shows it. */
  private static final List<String> KEYS =
      List.of(
          "archive",
          "test_cases",
          "pretest_test_cases",
          "points",
          "checker",
          "output_limit_length",
          "binary_data",
          "output_prefix_length",
          "hints",
          "unbuffered",
          "wall_time_factor");

  private static final List<String> UNSUPPORTED_KEYS =
      List.of(
          "generator",
          "generator_args",
          "generator_in",
          "interactive",
          "custom_judge",
          "signature_grader",
          "symlinks",
          "file_io",
          "io_redirects");

  @Override
  public boolean recognizes(Path folder) {
    return Files.exists(folder.resolve(FILE));
  }

  @Override
  public boolean allowsUnansweredTests() {
    return true;
  }

  @Override
  public Problem read(Path folder, Languages languages) {
    ProblemBuilder problem = new ProblemBuilder(folder, languages);
    Path file = problem.requireFile(FILE, Place.NOWHERE);
    YamlNode root = checkKeys(Yaml.read(file), KEYS);
    Optional<Path> archive =
        value(root, "archive")
            .map(name -> zips.unpack(problem.requireFile(name.text(), name.place())));
    Limits limits =
        Limits.DEFAULT.withOutputBytes(
            value(root, "output_limit_length")
                .map(length -> length.integer(1, 1L << 30))
                .orElse(DEFAULT_OUTPUT_BYTES));
    problem.setLimits(limits);
    problem.warn(
        Place.of(file),
        "DMOJ keeps its limits on the site, so the defaults are "
            + limits.time()
            + " and "
            + limits.memoryMb()
            + " MB",
        "Set others with --time-limit and --memory-limit.");
    Optional<YamlNode> checker = value(root, "checker");
    Optional<YamlNode> bridged = checker.filter(DmojCheckers::isBridged);
    if (bridged.isPresent()) {
      problem.setChecking(DmojCheckers.bridged(bridged.get(), problem, limits));
    } else {
      problem.setCompare(checker.map(DmojCheckers::builtIn).orElse(CompareOptions.SAME_LINES));
    }
    List<Group> groups = new DmojCases(root, problem, archive, bridged.isPresent()).groups();
    return problem.build(groups);
  }

  /** Refuses each key that is unknown, or that asks for something that Gauntlet cannot do. */
  static YamlNode checkKeys(YamlNode mapping, List<String> known) {
    for (String key : UNSUPPORTED_KEYS) {
      if (mapping.get(key).isPresent()) {
        throw ProblemBuilder.unsupported(
            mapping.require(key).place(),
            "DMOJ's '" + key + "'",
            "Gauntlet reads plain and batched cases, whose inputs and answers are files.");
      }
    }
    Optional<YamlNode> binary = value(mapping, "binary_data").filter(YamlNode::bool);
    if (binary.isPresent()) {
      throw ProblemBuilder.unsupported(
          binary.get().place(), "DMOJ's 'binary_data'", "Tests must be text.");
    }
    return mapping.allowOnly(known);
  }

  /** To DMOJ, a key with no value is an absent key. */
  static Optional<YamlNode> value(YamlNode mapping, String key) {
    return mapping.get(key).filter(value -> !(value instanceof YamlNode.Empty));
  }
}
