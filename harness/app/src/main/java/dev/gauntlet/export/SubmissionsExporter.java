package dev.gauntlet.export;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.Label;
import dev.gauntlet.verify.solution.LabelledSolution;
import dev.gauntlet.verify.solution.Solutions;
import dev.gauntlet.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the submissions/ folder of an exported package. A label describes only a solution's first
 * failure, but the format's folders describe every test. So this class also writes a
 * submissions.yaml that relaxes each folder's rule.
 */
record SubmissionsExporter(Problem problem, StagedFolder staged, List<Diagnostic> warnings) {
  private static final String FOLDER = "submissions/";
  private static final List<String> ALL_VERDICTS = List.of("AC", "WA", "TLE", "RTE");

  /** Returns the number of submissions. The problem's own submissions/ must be copied first. */
  int write(Solutions solutions) {
    Map<String, Object> yaml = new LinkedHashMap<>();
    Path own = problem.folder().resolve(FOLDER + "submissions.yaml");
    Yaml.readIfPresent(own).entries().forEach((glob, rules) -> yaml.put(glob, rules.toPlain()));
    List<ExampleSolution> submissions = problem.rules().solutions().submissions();
    if (submissions.stream()
        .flatMap(one -> one.expectations().stream())
        .anyMatch(rule -> rule.tests().isPresent())) {
      warnings.add(
          new Diagnostic(
              Place.of(own),
              "its patterns for tests may not match their numbered names",
              "Check them with 'gauntlet verify'."));
    }
    int count = submissions.size();
    for (ExampleSolution example : submissions) {
      if (!example.path().startsWith(problem.folder().resolve(FOLDER))) {
        copy(example.path(), example.folder());
      }
    }
    for (LabelledSolution solution : solutions.undeclaredIn(problem).all()) {
      Label label = solution.label();
      String folder = label.mustBeAccepted() ? Label.ACCEPTED.name() : label.name();
      copy(solution.path(), folder);
      count++;
      if (!label.mustBeAccepted()) {
        yaml.putIfAbsent(folder, rules(label));
      }
    }
    Optional<Path> reference =
        problem
            .reference()
            .filter(path -> submissions.stream().noneMatch(one -> one.path().equals(path)));
    if (reference.isPresent()) {
      yaml.put(copy(reference.get(), Label.ACCEPTED.name()), Map.of("model_solution", true));
      count++;
    }
    if (!staged.has(FOLDER + Label.ACCEPTED.name())) {
      warnings.add(
          new Diagnostic(
              Place.of(problem.folder()),
              "the package has no accepted submission",
              "Name a 'reference' in tests.yaml."));
    }
    if (!yaml.isEmpty()) {
      staged.writeYaml(FOLDER + "submissions.yaml", yaml);
    }
    return count;
  }

  private static Map<String, Object> rules(Label label) {
    List<String> verdicts =
        label.verdicts().stream()
            .map(verdict -> ALL_VERDICTS.contains(verdict.name()) ? verdict.name() : "RTE")
            .distinct()
            .toList();
    Map<String, Object> rules = new LinkedHashMap<>();
    rules.put("permitted", label.permits(Verdict.AC) ? verdicts : ALL_VERDICTS);
    rules.put("required", verdicts);
    return rules;
  }

  /**
   * Copies a solution and returns its path below submissions/. A name that is taken gets a number.
   */
  private String copy(Path path, String folder) {
    String file = PackageExporter.portable(String.valueOf(path.getFileName()));
    String name = folder + "/" + file;
    for (int i = 2; staged.has(FOLDER + name); i++) {
      name = folder + "/" + file.replaceFirst("\\..*", "") + "_" + i;
    }
    boolean inOwnFolder = !name.endsWith("/" + file) && !Files.isDirectory(path);
    staged.copy(path, FOLDER + name + (inOwnFolder ? "/" + file : ""));
    return name;
  }
}
