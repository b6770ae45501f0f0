package dev.gauntlet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.SuiteBuilder;
import dev.gauntlet.verify.Solutions;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Writes a problem as an ICPC package of version 2025-09, which needs nothing of Gauntlet. */
public final class PackageExporter {
  private static final List<String> COPIED =
      List.of(
          "attachments",
          "solution",
          "include",
          "generators",
          "input_visualizer",
          "output_visualizer",
          "submissions");
  private static final List<String> KEPT_KEYS =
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

  private final Problem problem;
  private final StagedFolder draft;
  private final List<Diagnostic> warnings = new ArrayList<>();

  /** What was written, and what other tools will miss in it. */
  public record Exported(int tests, int submissions, List<Diagnostic> warnings) {}

  private PackageExporter(Problem problem, StagedFolder draft) {
    this.problem = problem;
    this.draft = draft;
  }

  public static Exported write(
      ProblemPrograms tools, Solutions solutions, Path out, Progress progress) {
    Problem problem = tools.problem();
    if (!problem.rules().solutions().submissions().isEmpty()
        && !Files.exists(problem.folder().resolve("tests.yaml"))) {
      throw new BadInputException(
          Place.of(problem.folder()),
          "this is an ICPC package already",
          "Copy the folder as it is.");
    }
    if (out.startsWith(problem.folder())) {
      throw new BadInputException(
          Place.of(out), "this is inside the problem", "Name a folder outside it.");
    }
    try (StagedFolder draft = new StagedFolder(out)) {
      PackageExporter export = new PackageExporter(problem, draft);
      Suite suite = new SuiteBuilder(tools).build(progress);
      export.copyFolders();
      export.writeChecker();
      export.writeMetadata();
      new DataExporter(suite, draft, export.warnings).write();
      new ValidatorsExporter(tools, draft, export.warnings).write();
      int submissions = new SubmissionsExporter(problem, draft, export.warnings).write(solutions);
      draft.publish();
      return new Exported(suite.tests().size(), submissions, export.warnings);
    }
  }

  private void copyFolders() {
    for (String name : COPIED) {
      for (Path entry : Folders.entries(problem.folder().resolve(name))) {
        if (!entry.endsWith("submissions.yaml")) {
          draft.copy(entry, name + "/" + entry.getFileName());
        }
      }
    }
    // It is the record of how the generators were called.
    draft.copy(problem.folder().resolve("tests.yaml"), "generators/tests.yaml");
    draft.copy(problem.folder().resolve("statement"), "statement");
    if (!draft.has("statement")) {
      draft.copy(problem.folder().resolve("problem_statement"), "statement");
    }
    if (!draft.has("statement")) {
      warnings.add(
          new Diagnostic(
              Place.of(problem.folder()),
              "the package has no statement",
              "Write statement/problem.en.md."));
    }
  }

  private void writeChecker() {
    List<CheckerConfig.CheckerProgram> all =
        problem.rules().checking().map(CheckerConfig::all).orElse(List.of());
    if (all.size() > 1
        || all.stream().anyMatch(one -> one.protocol() != CheckerConfig.Protocol.ICPC)
        || problem
            .rules()
            .checking()
            .filter(own -> own.scores() == CheckerConfig.ScoreMode.REQUIRED)
            .isPresent()) {
      throw new BadInputException(
          Place.of(all.get(0).program().path()),
          "exporting testlib's protocol, legacy scores or several checkers is not supported",
          "A 2025-09 package has one checker, which exits with 42 or 43.");
    }
    all.forEach(only -> draft.write("output_validator", only.program().source()));
  }

  private void writeMetadata() {
    YamlNode given = Yaml.read(problem.folder().resolve("problem.yaml"));
    Map<String, Object> yaml = new LinkedHashMap<>();
    yaml.put("problem_format_version", "2025-09");
    String type = DataExporter.isScored(problem) ? "scoring" : "pass-fail";
    yaml.put("type", problem.interactive() ? List.of(type, "interactive") : type);
    yaml.put("name", problem.name());
    yaml.put("uuid", UUID.nameUUIDFromBytes(problem.id().getBytes(UTF_8)).toString());
    given.get("author").ifPresent(author -> yaml.put("credits", plain(author)));
    KEPT_KEYS.forEach(key -> given.get(key).ifPresent(value -> yaml.put(key, plain(value))));
    Limits own = problem.limits();
    Map<String, Object> limits = new LinkedHashMap<>();
    limits.put("time_limit", own.timeMs() / 1000.0);
    if (own.timeMs() % 1000 != 0) {
      // The limit must be a multiple of this.
      limits.put("time_resolution", own.timeMs() / 1000.0);
    }
    limits.put("memory", own.memoryMb());
    limits.put("output", own.outputBytes() >> 20);
    limits.put("code", own.sourceBytes() >> 10);
    for (String key : List.of("validation_time", "validation_memory", "validation_output")) {
      given
          .get("limits")
          .flatMap(all -> all.get(key))
          .ifPresent(value -> limits.put(key, new BigDecimal(value.text().strip())));
    }
    yaml.put("limits", limits);
    draft.writeYaml("problem.yaml", yaml);
  }

  static Object plain(YamlNode node) {
    if (node instanceof YamlNode.Scalar scalar) {
      return scalar.value();
    }
    if (node instanceof YamlNode.Sequence) {
      return node.items().stream().map(PackageExporter::plain).toList();
    }
    Map<String, Object> values = new LinkedHashMap<>();
    node.entries().forEach((key, value) -> values.put(key, plain(value)));
    return values;
  }

  /** The format allows few characters in a name. */
  static String portable(String name) {
    return name.replaceAll("[^A-Za-z0-9_.-]", "_").replaceFirst("^[.-]", "_");
  }
}
