package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Constants;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A package's problem.yaml, in any version of the format. It holds only the format's own keys. */
public record ProblemYaml(Path folder, PackageText text, YamlNode root, Version version) {
  public static final String FILE = "problem.yaml";

  /** The version of the format. If none is stated, the keys of all versions are accepted. */
  public enum Version {
    LEGACY,
    DRAFT,
    CURRENT,
    UNSTATED
  }

  private static final Map<String, Version> VERSIONS =
      Map.of(
          "2025-09",
          Version.CURRENT,
          "2025-09-draft",
          Version.DRAFT,
          "2023-07-draft",
          Version.DRAFT,
          "2023-07",
          Version.DRAFT,
          "legacy",
          Version.LEGACY,
          "legacy-icpc",
          Version.LEGACY);
  private static final List<String> TYPES =
      List.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer");
  private static final List<String> LEGACY_ONLY =
      List.of("author", "source_url", "validation", "validator_flags", "grading", "scoring");
  private static final List<String> LEGACY_LIMITS =
      List.of("time_multiplier", "time_safety_margin");

  /** The keys that mean the same in every version, and can be copied into another package. */
  private static final List<String> PORTABLE =
      List.of(
          "name",
          "uuid",
          "version",
          "credits",
          "source",
          "license",
          "rights_owner",
          "embargo_until",
          "keywords",
          "languages",
          "constants");

  private static final List<String> KEYS =
      concat(
          List.of(
              List.of("problem_format_version", "type", "limits", "allow_file_writing"),
              PORTABLE,
              LEGACY_ONLY));
  private static final List<String> CHECKER_LIMITS =
      List.of("validation_time", "validation_memory", "validation_output");
  private static final List<String> COMPILER_LIMITS =
      List.of("compilation_time", "compilation_memory");
  private static final List<String> LIMIT_KEYS =
      concat(
          List.of(
              List.of(
                  "time_limit",
                  "memory",
                  "output",
                  "code",
                  "time_multipliers",
                  "time_resolution",
                  "validation_passes"),
              CHECKER_LIMITS,
              COMPILER_LIMITS,
              LEGACY_LIMITS));

  /** The format calls this limit typical, so real packages rely on it. */
  private static final long PACKAGE_MEMORY_MB = 2048;

  private static List<String> concat(List<List<String>> lists) {
    return lists.stream().flatMap(List::stream).toList();
  }

  /** Reads the problem.yaml in a folder. */
  public static ProblemYaml read(Path folder, PackageText text) {
    YamlNode root = text.readYaml(folder.resolve(FILE)).allowOnly(KEYS);
    Version version =
        root.get("problem_format_version")
            .map(v -> VERSIONS.get(v.oneOf(VERSIONS.keySet())))
            .orElse(Version.UNSTATED);
    ProblemYaml yaml = new ProblemYaml(folder, text, root, version);
    root.get("limits").ifPresent(limits -> limits.allowOnly(LIMIT_KEYS));
    if (version == Version.CURRENT) {
      Stream.concat(LEGACY_ONLY.stream().map(root::get), LEGACY_LIMITS.stream().map(yaml::limit))
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(
              old -> {
                throw old.error(
                    "'" + old.key() + "' belongs to the legacy format, not to 2025-09",
                    "Remove it, or remove problem_format_version.");
              });
    }
    yaml.refuseUnsupportedFeatures();
    return yaml;
  }

  private void refuseUnsupportedFeatures() {
    for (String type : List.of("multi-pass", "submit-answer")) {
      if (types().contains(type) || validation().contains(type)) {
        throw YamlValues.unsupported(
            root.get("type").orElse(root).place(), "the problem type '" + type + "'");
      }
    }
    if (types().containsAll(List.of("pass-fail", "scoring"))) {
      throw root.require("type")
          .error("a problem cannot be both pass-fail and scoring", "Keep one.");
    }
    if (validation().size() > 1 && !validation().get(0).equals("custom")) {
      throw root.require("validation")
          .error(
              "only 'custom' can be followed by more words", "Write it like 'custom interactive'.");
    }
    root.get("allow_file_writing")
        .filter(YamlNode::bool)
        .ifPresent(
            key -> {
              throw YamlValues.unsupported(key.place(), "'allow_file_writing'");
            });
    Optional<YamlNode> objective =
        root.get("grading")
            .or(() -> root.get("scoring"))
            .flatMap(
                grading ->
                    grading
                        .allowOnly(List.of("objective", "show_test_data_groups"))
                        .get("objective"));
    if (objective.isPresent() && objective.get().oneOf(List.of("min", "max")).equals("min")) {
      throw YamlValues.unsupported(objective.get().place(), "'objective: min'");
    }
  }

  boolean isLegacy() {
    return version == Version.LEGACY || version == Version.UNSTATED;
  }

  Optional<String> name() {
    return root.get("name")
        .flatMap(
            name ->
                name instanceof YamlNode.Scalar
                    ? Optional.of(name.text())
                    : name.get("en")
                        .or(() -> name.entries().values().stream().findFirst())
                        .map(YamlNode::text));
  }

  private List<String> types() {
    return root.get("type").map(type -> YamlValues.wordsAmong(type, TYPES)).orElse(List.of());
  }

  /** Returns the words of the legacy key 'validation'. */
  List<String> validation() {
    return root.get("validation")
        .map(
            words ->
                YamlValues.wordsAmong(
                    words, List.of("default", "custom", "score", "interactive", "multi-pass")))
        .orElse(List.of());
  }

  boolean isScoring() {
    return types().contains("scoring");
  }

  boolean isInteractive() {
    return types().contains("interactive") || validation().contains("interactive");
  }

  Constants constants() {
    Map<String, String> values = new HashMap<>();
    root.get("constants")
        .map(YamlNode::entries)
        .orElse(Map.of())
        .forEach(
            (name, value) -> {
              Map<String, YamlNode> variants =
                  value instanceof YamlNode.Mapping ? value.entries() : Map.of("value", value);
              values.put(
                  name,
                  (value instanceof YamlNode.Mapping ? value.require("value") : value).text());
              variants.forEach((variant, form) -> values.put(name + "." + variant, form.text()));
            });
    return new Constants(values);
  }

  /** Returns the ids of the allowed languages, or an empty list if all are allowed. */
  List<String> languages() {
    return root.get("languages")
        .map(YamlValues::words)
        .filter(ids -> !ids.contains("all"))
        .orElse(List.of());
  }

  private Optional<YamlNode> limit(String key) {
    return root.get("limits").flatMap(limits -> limits.get(key));
  }

  /**
   * Returns the time limit from this file, or else from the files in which legacy tools keep it.
   */
  private Optional<Long> timeLimitMs() {
    return limit("time_limit")
        .or(() -> find(folder.resolve(".timelimit"), "the time limit", "(\\S+)"))
        .or(() -> domjudge("timelimit"))
        .map(ProblemYaml::milliseconds);
  }

  /** Returns a value from DOMjudge's own settings file, unless it is missing or empty. */
  Optional<YamlNode> domjudge(String key) {
    String line = "(?mi)^\\h*" + key + "\\h*=\\h*['\"]?([^'\";\\s][^'\";#\\v]*)";
    return find(folder.resolve("domjudge-problem.ini"), key, line);
  }

  private static Optional<YamlNode> find(Path file, String key, String regex) {
    try {
      Matcher found =
          Pattern.compile(regex)
              .matcher(Files.exists(file) ? TextDecoder.decode(Files.readAllBytes(file)) : "");
      return found.find()
          ? Optional.of(new YamlNode.Scalar(Place.of(file), key, found.group(1).strip()))
          : Optional.empty();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  Limits limits(boolean hasSubmissions) {
    Limits defaults = Limits.DEFAULT;
    return new Limits(
        timeLimitMs().orElse(defaults.timeMs()),
        megabytes("memory").orElse(hasSubmissions ? PACKAGE_MEMORY_MB : defaults.memoryMb()),
        limit("output").map(mb -> mb.integer(1, 1024) << 20).orElse(defaults.outputBytes()),
        limit("code").map(kb -> kb.integer(1, 1 << 14) << 10).orElse(defaults.sourceBytes()));
  }

  Limits checkerLimits() {
    return new Limits(
        limit("validation_time").map(ProblemYaml::milliseconds).orElse(60_000L),
        megabytes("validation_memory").orElse(PACKAGE_MEMORY_MB),
        limit("validation_output").map(mb -> mb.integer(1, 1024)).orElse(8L) << 20,
        Limits.DEFAULT.sourceBytes());
  }

  private Optional<Long> megabytes(String key) {
    return limit(key).map(mb -> mb.integer(Limits.MIN_MEMORY_MB, Limits.MAX_MEMORY_MB));
  }

  /** Returns how to measure the time limit, if the package does not state one. */
  Optional<JudgingRules.TimeRule> timeRule() {
    Optional<YamlNode> multipliers =
        limit("time_multipliers")
            .map(both -> both.allowOnly(List.of("ac_to_time_limit", "time_limit_to_tle")));
    double multiplier =
        multipliers
            .flatMap(both -> both.get("ac_to_time_limit"))
            .or(() -> limit("time_multiplier"))
            .map(factor -> factor.number(BigDecimal.ONE, BigDecimal.valueOf(1000)).doubleValue())
            .orElse(isLegacy() && multipliers.isEmpty() ? 5.0 : 2.0);
    long stepMs = limit("time_resolution").map(ProblemYaml::milliseconds).orElse(1000L);
    return timeLimitMs().isPresent()
        ? Optional.empty()
        : Optional.of(new JudgingRules.TimeRule(multiplier, stepMs));
  }

  /** Warns about limits for compilers, because Gauntlet's own are fixed. */
  List<Diagnostic> warnings() {
    return COMPILER_LIMITS.stream()
        .flatMap(key -> limit(key).stream())
        .map(
            key ->
                new Diagnostic(
                    key.place(),
                    "'" + key.key() + "' is not supported: compilers keep their usual limits",
                    "They are listed in docs/languages.md."))
        .toList();
  }

  /** Returns the keys that a 2025-09 copy of this package keeps, apart from the limits. */
  public Map<String, Object> portableValues() {
    Map<String, Object> values = new LinkedHashMap<>();
    root.get("author").ifPresent(author -> values.put("credits", author.toPlain()));
    PORTABLE.forEach(key -> root.get(key).ifPresent(value -> values.put(key, value.toPlain())));
    return values;
  }

  /** Returns the limits that this file states for the checker. */
  public Map<String, BigDecimal> statedCheckerLimits() {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    for (String key : CHECKER_LIMITS) {
      limit(key).ifPresent(value -> values.put(key, new BigDecimal(value.text().strip())));
    }
    return values;
  }

  private static long milliseconds(YamlNode seconds) {
    return seconds.seconds(0.001, Limits.MAX_TIME_MS / 1000).toMillis();
  }
}
