package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Constants;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** problem.yaml, which holds only the ICPC package format's keys, in any of its versions. */
public record ProblemYaml(YamlNode root, Version version) {
  /**
   * With none stated, the keys of both are read: real packages are legacy, and plain folders not.
   */
  public enum Version {
    LEGACY,
    DRAFT,
    CURRENT,
    UNSTATED
  }

  public static final Map<String, Version> VERSIONS =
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
  public static final List<String> TYPES =
      List.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer");
  private static final List<String> ONLY_LEGACY =
      List.of("author", "source_url", "validation", "validator_flags", "grading", "scoring");
  private static final List<String> LEGACY_LIMITS =
      List.of("time_multiplier", "time_safety_margin");
  public static final List<String> KEYS =
      plus(
          ONLY_LEGACY,
          "problem_format_version",
          "type",
          "name",
          "uuid",
          "version",
          "credits",
          "source",
          "license",
          "rights_owner",
          "embargo_until",
          "keywords",
          "limits",
          "languages",
          "allow_file_writing",
          "constants");
  public static final List<String> LIMIT_KEYS =
      plus(
          LEGACY_LIMITS,
          "time_limit",
          "memory",
          "output",
          "code",
          "time_multipliers",
          "time_resolution",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");

  /** What the format calls typical, and what real packages therefore count on. */
  private static final long PACKAGE_MEMORY_MB = 2048;

  private static final Pattern DOMJUDGE_TIME =
      Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([^'\"\\s]+)");

  private static List<String> plus(List<String> some, String... more) {
    return Stream.concat(Stream.of(more), some.stream()).toList();
  }

  public static ProblemYaml read(Path file) {
    YamlNode root = Yaml.read(file).only(KEYS);
    Version version =
        root.get("problem_format_version")
            .map(v -> VERSIONS.get(v.oneOf(VERSIONS.keySet())))
            .orElse(Version.UNSTATED);
    ProblemYaml yaml = new ProblemYaml(root, version);
    root.get("limits").ifPresent(limits -> limits.only(LIMIT_KEYS));
    if (version == Version.CURRENT) {
      Stream.concat(ONLY_LEGACY.stream().map(root::get), LEGACY_LIMITS.stream().map(yaml::limit))
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(
              old -> {
                throw old.error(
                    "'" + old.key() + "' belongs to the legacy format, not to 2025-09",
                    "Remove it, or remove problem_format_version.");
              });
    }
    yaml.refuseWhatIsNotSupported();
    return yaml;
  }

  private void refuseWhatIsNotSupported() {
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
        .filter(YamlNode::truth)
        .ifPresent(
            key -> {
              throw YamlValues.unsupported(key.place(), "'allow_file_writing'");
            });
    Optional<YamlNode> objective =
        root.get("grading")
            .or(() -> root.get("scoring"))
            .flatMap(
                grading ->
                    grading.only(List.of("objective", "show_test_data_groups")).get("objective"));
    if (objective.isPresent() && objective.get().oneOf(List.of("min", "max")).equals("min")) {
      throw YamlValues.unsupported(objective.get().place(), "'objective: min'");
    }
  }

  public boolean legacy() {
    return version == Version.LEGACY || version == Version.UNSTATED;
  }

  public Optional<String> name() {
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

  /** The words of the legacy key 'validation'. */
  public List<String> validation() {
    return root.get("validation")
        .map(
            words ->
                YamlValues.wordsAmong(
                    words, List.of("default", "custom", "score", "interactive", "multi-pass")))
        .orElse(List.of());
  }

  public boolean scoring() {
    return types().contains("scoring");
  }

  public boolean interactive() {
    return types().contains("interactive") || validation().contains("interactive");
  }

  public Constants constants() {
    return root.get("constants").map(Constants::read).orElse(Constants.NONE);
  }

  /** Empty if all are allowed. */
  public List<String> languages() {
    return root.get("languages")
        .map(YamlValues::words)
        .filter(ids -> !ids.contains("all"))
        .orElse(List.of());
  }

  private Optional<YamlNode> limit(String key) {
    return root.get("limits").flatMap(limits -> limits.get(key));
  }

  /** From this file, or else from the files in which legacy tools keep it. */
  public Optional<Long> timeLimitMs(Path folder) {
    return limit("time_limit")
        .or(() -> beside(folder.resolve(".timelimit"), Pattern.compile("(\\S+)")))
        .or(() -> beside(folder.resolve("domjudge-problem.ini"), DOMJUDGE_TIME))
        .map(ProblemYaml::milliseconds);
  }

  private static Optional<YamlNode> beside(Path file, Pattern value) {
    try {
      Matcher found =
          value.matcher(Files.exists(file) ? TextDecoder.decode(Files.readAllBytes(file)) : "");
      return found.find()
          ? Optional.of(new YamlNode.Scalar(Place.of(file), "the time limit", found.group(1)))
          : Optional.empty();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  public Limits limits(Path folder, boolean hasSubmissions) {
    Limits usual = Limits.DEFAULT;
    return new Limits(
        timeLimitMs(folder).orElse(usual.timeMs()),
        megabytes("memory").orElse(hasSubmissions ? PACKAGE_MEMORY_MB : usual.memoryMb()),
        limit("output").map(mb -> mb.integer(1, 1024) << 20).orElse(usual.outputBytes()),
        limit("code").map(kb -> kb.integer(1, 1 << 14) << 10).orElse(usual.sourceBytes()));
  }

  public Limits checkerLimits() {
    return new Limits(
        limit("validation_time").map(ProblemYaml::milliseconds).orElse(60_000L),
        megabytes("validation_memory").orElse(PACKAGE_MEMORY_MB),
        limit("validation_output").map(mb -> mb.integer(1, 1024)).orElse(8L) << 20,
        Limits.DEFAULT.sourceBytes());
  }

  private Optional<Long> megabytes(String key) {
    return limit(key).map(mb -> mb.integer(Limits.MIN_MEMORY_MB, Limits.MAX_MEMORY_MB));
  }

  public JudgingRules.TimeRule timeRule() {
    Optional<YamlNode> multipliers =
        limit("time_multipliers")
            .map(both -> both.only(List.of("ac_to_time_limit", "time_limit_to_tle")));
    double multiplier =
        multipliers
            .flatMap(both -> both.get("ac_to_time_limit"))
            .or(() -> limit("time_multiplier"))
            .map(factor -> factor.number(BigDecimal.ONE, BigDecimal.valueOf(1000)).doubleValue())
            .orElse(legacy() && multipliers.isEmpty() ? 5.0 : 2.0);
    return new JudgingRules.TimeRule(
        multiplier, limit("time_resolution").map(ProblemYaml::milliseconds).orElse(1000L));
  }

  /** The format promises compilers at least what it names, and Gauntlet's bounds are fixed. */
  public List<Diagnostic> warnings() {
    return Stream.of("compilation_time", "compilation_memory")
        .flatMap(key -> limit(key).stream())
        .map(
            key ->
                new Diagnostic(
                    key.place(),
                    "'" + key.key() + "' is not supported: compilers keep their usual limits",
                    "They are listed in docs/languages.md."))
        .toList();
  }

  private static long milliseconds(YamlNode seconds) {
    return seconds.seconds(0.001, Limits.MAX_TIME_MS / 1000).toMillis();
  }
}
