package dev.gauntlet.verify.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.verify.TinyProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class MutationTest {
  /** Counts up to the larger number. It has a loop to make endless, and a needless condition. */
  private static final String COUNTS_UP =
      """
      int larger = a;
      while (larger < b) {
        larger++;
      }
      if (a > b) larger = Math.max(larger, b);
      System.out.println(larger);""";

  @TempDir Path folder;

  /** In no test is the second number the larger, so nothing ever enters the loop. */
  private TinyProblem thin() {
    return TinyProblem.in(folder)
        .file("reference/Main.java", GauntletCli.solution(COUNTS_UP))
        .file("problem.yaml", "limits: {time_limit: 0.3}\n")
        .file("data/sample/1.in", "2 1\n")
        .file("tests.yaml", TinyProblem.TESTS.replace("0 50", "50 50").replace("7 7", "0 0"));
  }

  @Test
  void aMissingTestIsFoundAndSaved() throws IOException {
    TinyProblem problem = thin();
    var before = problem.verify("--mutants", "--cases", "100");
    assertThat(before.exitCode()).isEqualTo(1);
    assertThat(before.errors()).containsOnly("missed-mutant");
    JsonNode missed = mutant(before, 6, "the increment is left out");
    assertThat(missed.get("status").asText()).isEqualTo("missed");
    assertThat(missed.get("source").asText()).isEqualTo("larger++;");
    assertThat(missed.get("verdict").asText()).isEqualTo("TLE");
    assertThat(missed.get("input").asText()).isEqualTo("0 1\n");
    assertThat(mutant(before, 5, "'<' becomes '<='").get("status").asText()).isEqualTo("killed");
    assertThat(mutant(before, 8, "'>' becomes '>='").get("status").asText()).isEqualTo("undecided");
    assertThat(folder.resolve("problems/larger/data/secret")).doesNotExist();

    GauntletCli.Outcome saving =
        problem
            .gauntlet()
            .run("verify", "--mutants", "--cases", "100", "--save", "--save-group", "more");
    assertThat(saving.out()).contains("the tests miss this mutant", "6 | larger++;", "Saved as ");
    assertThat(saving.exitCode()).isZero();
    try (Stream<Path> saved = Files.list(folder.resolve("problems/larger/data/secret/more"))) {
      assertThat(saved.filter(file -> file.toString().endsWith(".in")))
          .singleElement()
          .satisfies(file -> assertThat(file).hasContent("0 1"));
    }

    var after = problem.verify("--mutants", "--cases", "100").ends(0);
    JsonNode counts = after.json().get("mutants");
    assertThat(counts.get("missed").asInt()).isZero();
    assertThat(counts.get("killed").asInt() + counts.get("undecided").asInt())
        .isEqualTo(counts.get("total").asInt());
    assertThat(mutant(after, 6, "the increment is left out").get("test").asText())
        .startsWith("more/saved-");
  }

  @Test
  void mutantsOfASolutionThatCannotShareAJvmRunInFreshProcesses() {
    String needsFreshProcess = "Locale.setDefault(Locale.ROOT);\n" + TinyProblem.RIGHT;
    var report =
        TinyProblem.in(folder)
            .file("reference/Main.java", GauntletCli.solution(needsFreshProcess))
            .verify("--mutants", "--cases", "3");
    assertThat(
            mutant(report.ends(0), 4, "the call of 'setDefault' is left out")
                .get("status")
                .asText())
        .isEqualTo("undecided");
    assertThat(mutant(report, 5, "'max' becomes 'min'").get("status").asText()).isEqualTo("killed");
  }

  @Test
  void aSlowStartIsNotTakenForALoop() {
    String slowStart =
        "while (java.lang.management.ManagementFactory.getRuntimeMXBean().getUptime() < 900) {}\n";
    var report =
        TinyProblem.in(folder)
            .file("problem.yaml", "limits: {time_limit: 5}\n")
            .file("tests.yaml", "reference: reference/Main.java\n")
            .file("data/sample/2.in", "4 3\n")
            .file("data/sample/2.ans", "4\n")
            .file("reference/Main.java", GauntletCli.solution(slowStart + TinyProblem.RIGHT))
            .verify("--mutants");
    assertThat(mutant(report.ends(0), 4, "900 becomes 899").get("status").asText())
        .isEqualTo("undecided");
    assertThat(report.only("not-mutated")).contains("no new inputs can be made");
  }

  @Test
  void solutionsInOtherLanguagesAreJudgedButNotMutated() {
    TinyProblem problem =
        TinyProblem.in(folder)
            .file("tests.yaml", "")
            .file("data/sample/2.in", "4 3\n")
            .file("data/sample/2.ans", "4\n");
    problem
        .gauntlet()
        .write(
            "solutions/larger/accepted/larger.c",
            "#include <stdio.h>\nint main(void) { int a, b; if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\\n\", a > b ? a : b); }\n");
    var report = problem.verify("--mutants").ends(0);
    assertThat(report.json().at("/solutions/0/verdict").asText()).isEqualTo("AC");
    assertThat(report.only("not-mutated")).contains("no Java solution");
  }

  private static JsonNode mutant(TinyProblem.Report report, int line, String change) {
    for (JsonNode mutant : report.json().at("/mutants/each")) {
      if (mutant.get("line").asInt() == line && mutant.get("change").asText().equals(change)) {
        return mutant;
      }
    }
    throw new AssertionError("no such mutant in " + report.json());
  }
}
