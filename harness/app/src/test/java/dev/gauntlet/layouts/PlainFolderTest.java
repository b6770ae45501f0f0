package dev.gauntlet.layouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.RequiresTools;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder of inputs and outputs, judged where it lies. */
class PlainFolderTest {
  @TempDir Path folder;

  private Problem load(String files) {
    for (String name : files.split(" ")) {
      GauntletCli.in(folder).write("p/" + name, "1\n");
    }
    return ProblemLoader.load(folder.resolve("p"));
  }

  @ParameterizedTest
  @CsvSource({
    "10.in 10.out 2.in 2.out sol.cpp a.out Makefile.in, secret/2 secret/10",
    "I.1 O.1 I.2 O.2, secret/1 secret/2",
    "test/sample-1.in test/sample-1.out test/big.in test/big.out, sample/test/sample-1 secret/test/big",
    "Input/input01.txt OUTPUT/Output01.TXT, secret/01",
    "Test1.IN test1.Ans, secret/Test1",
    "a.in a.out A.in A.out, secret/A secret/a",
    "input.txt output.txt Main.java, secret/input",
    "01 01.A, secret/01"
  })
  void namesPairTheFiles(String files, String tests) {
    Problem problem = load(files);
    assertThat(problem.tests()).extracting(TestSpec::name).containsExactly(tests.split(" "));
    assertThat(problem.tests()).noneMatch(problem::lacksAnswer);
    assertThat(problem.rules().warnings()).isEmpty();
  }

  @Test
  void whatCouldChangeAVerdictIsNamedWhenLeftOut() {
    assertThat(load("1.in 1.out 2.out checker.cpp").rules().warnings())
        .extracting(warning -> Path.of(warning.place().file()).getFileName().toString())
        .containsExactly("2.out", "checker.cpp");
    assertThatThrownBy(() -> load("1.ans")).hasMessageContaining("the same file of one test");
  }

  @ParameterizedTest
  @ValueSource(strings = {"problem.yml", "output_validator/check.py", "other/problem.yaml"})
  @RequiresTools("python3")
  void theTestsOfAPackageAreNotJudgedWithoutItsRules(String part) {
    assertThatThrownBy(() -> load("data/1.in data/1.ans " + part))
        .hasMessageContaining("problem.yaml");
  }

  @Test
  void aPlainFolderHidesNoBundledProblem() {
    GauntletCli.in(folder).write("problems/boj9328/1.in", "1\n");
    Path bundled = GauntletCli.HOME.resolve("problems");
    assertThat(new Catalog(folder, bundled).find("boj9328").folder()).hasParent(bundled);
  }

  @Test
  void anInputWithNoAnswerIsShownByJudgeAndRefusedByGrade() {
    GauntletCli cli = GauntletCli.in(folder);
    load("1.in 1.out");
    cli.write("p/2.in", "77\n");
    cli.write(
        "class/ann/Main.java",
        "public class Main { public static void main(String[] a) throws Exception {"
            + " System.in.transferTo(System.out); } }");

    Outcome judged = cli.run("judge", "p", "class/ann/Main.java");
    assertThat(judged.exitCode()).isZero();
    assertThat(judged.out())
        .contains("not checked on 1 of 2 tests", "secret/2 has no answer. The output was:\n  77");

    Outcome graded = cli.run("grade", "p", "class", "--out", "grades");
    assertThat(graded.exitCode()).isEqualTo(2);
    assertThat(graded.err()).contains("2.in", "the test 'secret/2' has no answer");

    cli.write("only/input.txt", "5\n");
    JsonNode alone = cli.run("judge", "only", "class/ann/Main.java", "--json").json();
    assertThat(alone.at("/results/0/verdict").isNull()).isTrue();
    assertThat(alone.at("/results/0/unchecked/0/output").asText()).isEqualTo("5\n");
  }
}
