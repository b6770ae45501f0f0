package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.JUnitReport;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JUnitXmlTest {
  @TempDir Path folder;

  @Test
  void judgeWritesACaseForEachTestWithNoNameRepeated() throws IOException {
    GauntletCli gauntlet = GauntletCli.in(folder).withSumProblem();
    gauntlet.write("A.java", GauntletCli.solution("System.out.println(a == 20 ? 0 : a + b);"));
    gauntlet.write("B.java", "class B {");

    Outcome outcome =
        gauntlet.run("judge", "sum", "A.java", "B.java", "B.java", "--junit", "new/report.xml");

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(JUnitReport.cases(folder.resolve("new/report.xml")))
        .containsExactly(
            "sum.A_java: sample/1",
            "sum.A_java: secret/a failure WA",
            "sum.B_java: compile failure CE",
            "sum.B_java: compile (2) failure CE");
  }

  @Test
  void verifyWritesACaseForEachSolutionAndEachOtherError() throws IOException {
    GauntletCli gauntlet = GauntletCli.in(folder).withSumProblem();
    gauntlet.write("problems/bad/problem.yaml", "nonsense: 1");
    gauntlet.write("solutions/sum/accepted/A.java", GauntletCli.solution("System.out.println(0);"));
    gauntlet.write(
        "solutions/sum/wrong_answer/B.java", GauntletCli.solution("System.out.println(0);"));

    gauntlet.run("verify", "--junit", "report.xml");

    assertThat(JUnitReport.cases(folder.resolve("report.xml")))
        .containsExactly(
            "bad: broken-problem failure broken-problem",
            "sum: problem",
            "sum: accepted/A.java failure WA",
            "sum: wrong_answer/B.java");
  }

  @Test
  void aJudgeErrorIsAnErrorAndAnyTextIsLegalXml() throws IOException {
    Result judgeError =
        Result.untested(List.of(), Verdict.JE, "\0\033]]>&\ud800\uffff😀", Place.NOWHERE);

    JUnitXml.write(
        folder.resolve("report.xml"), JUnitCase.ofTests("sum", "\"<\ufffe😀", judgeError));

    assertThat(JUnitReport.cases(folder.resolve("report.xml")))
        .containsExactly("sum.\"<\\ufffe😀: compile error JE");
  }

  @Test
  void aSolutionThatIsTakenForTheReportsNameIsNotOverwritten() {
    GauntletCli gauntlet = GauntletCli.in(folder).withSumProblem();
    Path solution = gauntlet.write("A.java", "mine");

    Outcome outcome = gauntlet.run("judge", "sum", "--junit", "A.java", "B.java");

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("ends in .xml");
    assertThat(solution).hasContent("mine");
  }
}
