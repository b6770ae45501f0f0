package dev.gauntlet.problem.testcaseac;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Allowance;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A problem's metadata.yaml. The file and each of its keys are optional. */
record MetadataYaml(Path file, YamlNode root) {
  private static final List<String> KEYS =
      List.of(
          "title",
          "externalLink",
          "authors",
          "timeLimitMs",
          "memoryLimitMb",
          "isSpecialJudge",
          "outputOnly",
          "codes");
  private static final long DEFAULT_TIME_MS = 2000;
  private static final long DEFAULT_MEMORY_MB = 256;

  /** The layout states no limits on output and source, so these are set well above real ones. */
  private static final long MAX_OUTPUT_BYTES = 128 << 20;

  private static final long MAX_SOURCE_BYTES = 512 << 10;

  /** What BOJ gave each language. Those that are not built in count once the user adds them. */
  private static final Map<String, Allowance> BOJ_ALLOWANCES =
      Map.of(
          "java", new Allowance(2, 1000, 2, 16),
          "kotlin", new Allowance(2, 1000, 2, 16),
          "csharp", new Allowance(2, 1000, 2, 16),
          "python3", new Allowance(3, 2000, 2, 32),
          "pypy3", new Allowance(3, 2000, 2, 128),
          "javascript", new Allowance(3, 2000, 2, 0),
          "go", new Allowance(1, 2000, 1, 512),
          "rust", new Allowance(1, 0, 1, 16));

  static MetadataYaml read(TestcaseAcFolder folder) {
    Path file = folder.path().resolve(TestcaseAcFolder.METADATA);
    return new MetadataYaml(file, Yaml.readIfPresent(file).allowOnly(KEYS));
  }

  Optional<String> title() {
    return root.get("title").map(YamlNode::text).filter(title -> !title.isBlank());
  }

  boolean needsChecker() {
    return root.get("isSpecialJudge").map(YamlNode::bool).orElse(false);
  }

  boolean hasNoInput() {
    return root.get("outputOnly").map(YamlNode::bool).orElse(false);
  }

  Limits limits(boolean fromBoj, List<Diagnostic> warnings) {
    long memoryMb = limit("memoryLimitMb", Limits.MAX_MEMORY_MB).orElse(DEFAULT_MEMORY_MB);
    if (memoryMb < Limits.MIN_MEMORY_MB) {
      String message =
          "the memory limit of %d MB is raised to %d MB, the lowest that Gauntlet sets";
      warnings.add(
          new Diagnostic(Place.of(file), message.formatted(memoryMb, Limits.MIN_MEMORY_MB), ""));
    }
    return new Limits(
        limit("timeLimitMs", Limits.MAX_TIME_MS).orElse(DEFAULT_TIME_MS),
        Math.max(Limits.MIN_MEMORY_MB, memoryMb),
        MAX_OUTPUT_BYTES,
        MAX_SOURCE_BYTES,
        fromBoj ? BOJ_ALLOWANCES : Map.of());
  }

  /** A limit of 0 stands for the default. */
  private Optional<Long> limit(String key, long max) {
    return root.get(key).map(value -> value.integer(0, max)).filter(value -> value > 0);
  }

  /** Returns the id of the language that 'codes' gives a file. The version in a tag is dropped. */
  Optional<String> languageOf(Path program) {
    return root.get("codes")
        .flatMap(codes -> codes.get(TestcaseAcFolder.name(program)))
        .map(
            tag ->
                switch (tag.text()) {
                  case "nodejs" -> "javascript";
                  case "golang" -> "go";
                  default -> tag.text().replaceFirst("^(c|cpp|rust)\\d+$", "$1");
                });
  }
}
