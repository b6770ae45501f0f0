package dev.gauntlet.verify;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A sound problem, to print the larger of two numbers, which each test breaks in its own way. */
public record TinyProblem(GauntletCli gauntlet) {
  public static final String RIGHT = "System.out.println(Math.max(a, b));";
  public static final String TESTS =
      """
      reference: reference/Main.java
      input:
        format: |
          a: int 0..50, b: int 0..50
      groups:
        - name: ends
          tests:
            - {name: first, input: 50 0}
            - {name: second, input: 0 50}
        - name: more
          tests:
            - {name: equal, input: 7 7}
      """;

  public static TinyProblem in(Path folder) {
    TinyProblem problem = new TinyProblem(GauntletCli.in(folder));
    return problem
        .file("problem.yaml", "name: Larger\n")
        .file("tests.yaml", TESTS)
        .file("data/sample/1.in", "1 2\n")
        .file("data/sample/1.ans", "2\n")
        .file("reference/Main.java", GauntletCli.solution(RIGHT));
  }

  public TinyProblem file(String name, String text) {
    gauntlet.write("problems/larger/" + name, text);
    return this;
  }

  /** Adds entries to the last group. */
  public TinyProblem tests(String... entries) {
    return file("tests.yaml", TESTS + "      - " + String.join("\n      - ", entries) + "\n");
  }

  public TinyProblem solution(String name, String statements) {
    gauntlet.write("solutions/larger/" + name, GauntletCli.solution(statements));
    return this;
  }

  /** The generator {@code Pair}, which prints an expression that may use {@code seed}. */
  public TinyProblem generator(String line) {
    return file(
        "generators/Pair.java",
        "public class Pair { public static void main(String[] args) {"
            + " int seed = Integer.parseInt(args[args.length - 1].substring(5));\n"
            + " System.out.println("
            + line
            + "); } }\n");
  }

  public Report verify(String... flags) {
    List<String> args = new ArrayList<>(List.of("verify", "--json"));
    args.addAll(List.of(flags));
    GauntletCli.Outcome outcome = gauntlet.run(args.toArray(String[]::new));
    return new Report(outcome.exitCode(), outcome.json().at("/problems/0"));
  }

  public record Report(int exitCode, JsonNode json) {
    public List<JsonNode> findings(String field, String value) {
      List<JsonNode> found = new ArrayList<>();
      json.get("findings").forEach(found::add);
      return found.stream().filter(finding -> finding.get(field).asText().equals(value)).toList();
    }

    public List<String> errors() {
      return findings("severity", "error").stream().map(f -> f.get("kind").asText()).toList();
    }

    /** The one finding of a kind, as "file:line: message" and its remedy. */
    public String only(String kind) {
      List<JsonNode> found = findings("kind", kind);
      assertThat(found).as("%s", json).hasSize(1);
      JsonNode one = found.get(0);
      return "%s:%s: %s\n%s"
          .formatted(
              one.get("file").asText(),
              one.get("line"),
              one.get("message").asText(),
              one.get("remedy").asText());
    }

    /** Asserts the exit code, and that all errors are of these kinds, in this order. */
    public Report ends(int code, String... errors) {
      assertThat(errors()).as("%s", json.get("findings")).containsExactly(errors);
      assertThat(exitCode).isEqualTo(code);
      assertThat(json.get("ok").asBoolean()).isEqualTo(code == 0);
      return this;
    }
  }
}
