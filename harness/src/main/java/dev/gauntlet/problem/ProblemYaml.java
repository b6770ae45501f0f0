package dev.gauntlet.problem;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.yaml.Node;
import dev.gauntlet.yaml.Yaml;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What Gauntlet takes from problem.yaml, which holds only the ICPC package format's keys. */
record ProblemYaml(Optional<String> name, Limits limits) {
  static final List<String> KEYS =
      List.of(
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
          "limits");
  static final List<String> LIMIT_KEYS = List.of("time_limit", "memory", "output", "code");

  static ProblemYaml read(Path file) {
    Node root = Yaml.read(file).only(KEYS);
    root.get("problem_format_version").ifPresent(v -> v.oneOf(List.of("2025-09")));
    root.get("type").ifPresent(type -> type.oneOf(List.of("pass-fail", "scoring")));
    return new ProblemYaml(
        root.get("name").flatMap(ProblemYaml::name),
        root.get("limits").map(ProblemYaml::limits).orElse(Limits.DEFAULT));
  }

  private static Optional<String> name(Node name) {
    return name instanceof Node.Scalar
        ? Optional.of(name.text())
        : name.get("en").or(() -> name.entries().values().stream().findFirst()).map(Node::text);
  }

  private static Limits limits(Node limits) {
    limits.only(LIMIT_KEYS);
    Limits usual = Limits.DEFAULT;
    return new Limits(
        limits.get("time_limit").map(ProblemYaml::milliseconds).orElse(usual.timeMs()),
        limits
            .get("memory")
            .map(mb -> mb.integer(Limits.LEAST_MEMORY_MB, Limits.MOST_MEMORY_MB))
            .orElse(usual.memoryMb()),
        limits.get("output").map(mb -> mb.integer(1, 1024) << 20).orElse(usual.outputBytes()),
        limits.get("code").map(kb -> kb.integer(1, 1 << 14) << 10).orElse(usual.sourceBytes()));
  }

  private static long milliseconds(Node seconds) {
    return seconds
        .number(new BigDecimal("0.001"), BigDecimal.valueOf(Limits.MOST_TIME_MS / 1000))
        .movePointRight(3)
        .setScale(0, RoundingMode.HALF_UP)
        .longValue();
  }
}
