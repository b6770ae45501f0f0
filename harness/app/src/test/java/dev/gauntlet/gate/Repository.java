package dev.gauntlet.gate;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.Prerequisites;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real git repository, on whose branch main a test builds a base, and then a pull request. */
record Repository(Path folder) {
  static final String RIGHT = GauntletCli.solution("System.out.println(a + b);");

  /** Right on the sample, and wrong on secret/a. */
  static final String WRONG = GauntletCli.solution("System.out.println(a == 20 ? 0 : a + b);");

  static Repository empty(Path folder) {
    Prerequisites.requireTools("git");
    Repository repository = new Repository(folder);
    repository.sh("git init -q -b main");
    return repository;
  }

  /** With the problem sum: a sample, and one secret test. */
  static Repository withSum(Path folder) {
    return empty(folder).writeSum("sum");
  }

  Repository writeSum(String id) {
    return write("problems/" + id + "/problem.yaml", "name: Sum\n")
        .write("problems/" + id + "/data/sample/1.in", "1 2\n")
        .write("problems/" + id + "/data/sample/1.ans", "3\n")
        .write("problems/" + id + "/data/secret/a.in", "20 22\n")
        .write("problems/" + id + "/data/secret/a.ans", "42\n");
  }

  /** Gives sum what stress and shrinking take. */
  Repository withFormat() {
    return write("problems/sum/reference/Sum.java", RIGHT)
        .write(
            "problems/sum/tests.yaml",
            """
            reference: reference/Sum.java
            input:
              format: |
                a: int 0..100, b: int 0..100
            """);
  }

  Repository write(String name, String text) {
    GauntletCli.in(folder).write(name, text);
    return this;
  }

  String sh(String script) {
    ExternalCommand command = ExternalCommand.in(folder);
    for (String role : List.of("AUTHOR", "COMMITTER")) {
      command = command.with("GIT_" + role + "_NAME", "Jane Doe");
      command = command.with("GIT_" + role + "_EMAIL", "jane@example.com");
    }
    return command.output("sh", "-ec", script);
  }

  Repository run(String script) {
    sh(script);
    return this;
  }

  Repository commit() {
    return run("git add -A && git commit -q --allow-empty -m change");
  }

  /** Commits the base, and starts the pull request's branch. */
  Repository branch() {
    return commit().run("git checkout -q -b pull");
  }

  /** Commits the pull request, and gates it. */
  Outcome submit(String... flags) {
    return commit().gate(flags);
  }

  Outcome gate(String... flags) {
    List<String> args = new ArrayList<>(List.of("gate", "--base", "main"));
    args.addAll(List.of(flags));
    return GauntletCli.in(folder).run(args.toArray(String[]::new));
  }

  /** Reads like "solutions/sum/jane/A.java AC ok". */
  static List<String> verdicts(Outcome outcome) {
    List<String> lines = new ArrayList<>();
    for (JsonNode result : outcome.json().get("results")) {
      String ok = result.get("ok").asBoolean() ? " ok" : " failed";
      lines.add(result.get("solution").asText() + " " + result.get("verdict").asText() + ok);
    }
    return lines;
  }
}
