package dev.gauntlet.gate;

import static dev.gauntlet.gate.Repository.RIGHT;
import static dev.gauntlet.gate.Repository.WRONG;
import static dev.gauntlet.gate.Repository.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.JUnitReport;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Honest pull requests. */
class GateTest {
  @TempDir Path folder;

  @Test
  void itJudgesWhatWasAddedChangedOrRenamedSinceTheMergeBaseAndNothingElse() {
    Repository repository =
        Repository.withSum(folder)
            .write("solutions/sum/old/Untouched.java", WRONG)
            .write("solutions/sum/old/Deleted.java", WRONG + "//")
            .write("solutions/sum/old/Changed.java", WRONG)
            .write("solutions/sum/old/Before.java", RIGHT)
            .branch()
            .run("git checkout -q main")
            .write("solutions/sum/later/OnlyInTheBase.java", WRONG)
            .commit()
            .run("git checkout -q pull && cd solutions/sum/old")
            .run("cd solutions/sum/old && mv Before.java After.java && rm Deleted.java")
            .run("chmod +x solutions/sum/old/Untouched.java")
            .write("solutions/sum/old/Changed.java", RIGHT)
            .write("solutions/sum/김 철수/열쇠.java", RIGHT)
            .write("solutions/sum/김 철수/README.md", "Notes");

    Outcome outcome = repository.submit("--json");

    assertThat(verdicts(outcome))
        .containsExactly(
            "solutions/sum/old/After.java AC ok",
            "solutions/sum/old/Changed.java AC ok",
            "solutions/sum/김 철수/열쇠.java AC ok");
    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.json().findValues("batch")).isNotEmpty().noneMatch(JsonNode::asBoolean);
  }

  @Test
  void itSaysWhatWasLeftOutOfAProblemThatIsNotChanged() {
    Outcome outcome =
        Repository.withSum(folder)
            .write("problems/sum/data/old/1.in", "1 2")
            .branch()
            .write("solutions/sum/jane/A.java", RIGHT)
            .submit();

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.out()).contains("problems/sum/data: warning: left out", "old/1.in");
  }

  @Test
  void contributorsSolutionsMustBeAcceptedAndLabelledOnesMustGetTheirLabel() {
    Outcome outcome =
        Repository.withSum(folder)
            .branch()
            .write("solutions/sum/jane/A.java", WRONG)
            .write("solutions/sum/run_time_error/B.java", WRONG)
            .write("solutions/sum/wrong_answer/C.java", WRONG)
            .write("solutions/sum/wrong_answer/D.java", RIGHT)
            .write("solutions/sum/wrong_anwser/E.java", WRONG)
            .submit();

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out())
        .contains(
            "FAILED solutions/sum/jane/A.java: WA Wrong answer on secret/a\n",
            "B.java: WA Wrong answer on secret/a, but its label expects RTE",
            "ok     solutions/sum/wrong_answer/C.java: WA Wrong answer, as labelled",
            "D.java: AC Accepted, but its label expects WA",
            "Did you mean 'wrong_answer'?")
        .endsWith("Failed: 5 solutions judged, 4 failed.\n");
  }

  @Test
  void aSolutionOfSeveralFilesIsJudgedWholeAlsoWhenItLosesOne() {
    Outcome outcome =
        Repository.withSum(folder)
            .write("solutions/sum/jane/two/Main.java", GauntletCli.solution("Sum.print(a, b);"))
            .write("solutions/sum/jane/two/Sum.java", "class Sum {}")
            .write("solutions/sum/jane/gone/Main.java", RIGHT)
            .branch()
            .run("cd solutions/sum/jane && rm -r two/Sum.java gone")
            .submit();

    assertThat(outcome.out())
        .contains("FAILED solutions/sum/jane/two/Main.java:4", "CE Compile error")
        .endsWith("Failed: 1 solution judged, 1 failed.\n");
  }

  @Test
  void solutionsInOtherLanguagesAreJudgedToo() {
    Outcome outcome =
        Repository.withSum(folder)
            .branch()
            .write("solutions/sum/jane/a.c", "int main(void) {}")
            .submit("--json");

    assertThat(verdicts(outcome)).containsExactly("solutions/sum/jane/a.c WA failed");
  }

  @Test
  void nothingToJudgePassesAndSaysSo() throws IOException {
    Outcome outcome =
        Repository.withSum(folder).branch().write("README.md", "Hi").submit("--junit", "r.xml");

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.out())
        .isEqualTo("Nothing to judge: no solution or problem has changed since main.\n");
    assertThat(JUnitReport.cases(folder.resolve("r.xml")))
        .containsExactly("gate: nothing to judge");
  }

  @Test
  void aSolutionToAnUnknownProblemFails() {
    Outcome outcome =
        Repository.withSum(folder).branch().write("solutions/summ/jane/A.java", RIGHT).submit();

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out()).contains("there is no problem 'summ'", "Did you mean 'sum'?");
  }

  @Test
  void uncommittedWorkIsNotJudgedAndThatIsSaid() {
    Outcome outcome =
        Repository.withSum(folder).branch().write("solutions/sum/jane/A.java", WRONG).gate();

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.out())
        .contains("solutions/sum/jane/A.java: warning: changes that are not committed");
  }

  @Test
  void itWorksFromASubfolderAndOnAHeadThatIsNotCheckedOut() {
    Repository.withSum(folder)
        .branch()
        .write("solutions/sum/jane/A.java", WRONG)
        .commit()
        .run("git checkout -q main");

    Outcome outcome = new Repository(folder.resolve("problems")).gate("--head", "pull", "--json");

    assertThat(verdicts(outcome)).containsExactly("solutions/sum/jane/A.java WA failed");
  }

  @Test
  void aStudyRepositoryIsJudgedAgainstTheBundledProblems() {
    String hub = "Java/백준/Gold/9328.\u2005열쇠/열쇠.java";
    String fromMac = Normalizer.normalize("kim/백준/Gold/9328. 열쇠/열쇠.java", Normalizer.Form.NFD);
    String mapping =
        """
        solutions:
          - {path: "**/Main_{number}_*.java", problem: "boj{number}"}
          - {path: "week1/*/", problem: boj9328}
        ignore: [drafts/]
        """;
    Outcome outcome =
        Repository.empty(folder)
            .write("gauntlet.yaml", mapping)
            .branch()
            .write(hub, "class A {")
            .write(fromMac, "class A {")
            .write("Java/백준/Gold/9328.\u2005열쇠/README.md", "Notes")
            .write("백준/Bronze/1000.\u2005A＋B/A＋B.java", RIGHT)
            .write("src/Main_9328_keys.java", "class A {")
            .write("drafts/Main_9328_keys.java", "class A {")
            .write("week1/lee/A.java", "class A {")
            .write("week1/lee/B.java", "class B {}")
            .write("Scratch.java", RIGHT)
            .submit("--json");

    assertThat(verdicts(outcome))
        .containsExactlyInAnyOrder(
            hub + " CE failed",
            fromMac + " CE failed",
            "src/Main_9328_keys.java CE failed",
            "week1/lee CE failed");
    assertThat(outcome.json().get("results").findValuesAsText("problem")).containsOnly("boj9328");
    assertThat(outcome.json().get("notes"))
        .extracting(note -> note.get("level").asText() + ": " + note.get("message").asText())
        .containsExactlyInAnyOrder(
            "skipped: there is no problem 'boj1000'", "skipped: its path names no problem");
  }

  @Test
  void stressFindsWhatTheTestsMissIfTheBaseAsksForIt() {
    Repository repository =
        Repository.withSum(folder)
            .withFormat()
            .write("gauntlet.yaml", "stress_seconds: 60\n")
            .branch()
            .write("gauntlet.yaml", "stress_seconds: 0\n")
            .write(
                "solutions/sum/jane/A.java",
                GauntletCli.solution("System.out.println(a > b ? 0 : a + b);"));

    Outcome stressed = repository.submit("--json");

    assertThat(stressed.exitCode()).isEqualTo(1);
    assertThat(stressed.json().at("/results/0/counterexample/input").asText()).isEqualTo("1 0\n");
    assertThat(repository.gate("--stress", "0").exitCode()).isZero();
  }

  @Test
  void aChangedProblemIsVerifiedWithAllOfItsSolutionsThoseNewInTheBaseToo() {
    Outcome outcome =
        Repository.withSum(folder)
            .branch()
            .run("git checkout -q main")
            .write("solutions/sum/jane/A.java", RIGHT)
            .commit()
            .run("git checkout -q pull")
            .write("problems/sum/data/secret/a.ans", "43\n")
            .submit();

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("this problem is changed", "Files written: data/secret/a.ans")
        .contains("\nsolutions/sum/jane/A.java: error: expected AC, but got WA")
        .doesNotContain("v1/tmp");
  }

  @Test
  void aNewProblemIsVerifiedFromThePullRequest() {
    Outcome outcome =
        Repository.empty(folder)
            .branch()
            .writeSum("sum")
            .run(
                "cd problems/sum/data/secret && rm a.ans && echo 42 >../../answer && ln -s ../../answer a.ans")
            .write("solutions/sum/accepted/A.java", RIGHT)
            .submit("--json");

    assertThat(outcome.exitCode()).as(outcome.out()).isZero();
    assertThat(verdicts(outcome)).containsExactly("solutions/sum/accepted/A.java AC ok");
    assertThat(outcome.json().at("/problems/0/change").asText()).isEqualTo("new");
    assertThat(outcome.json().at("/problems/0/verification/solutions/0/solution").asText())
        .isEqualTo("solutions/sum/accepted/A.java");
  }

  @Test
  void aWrongSolutionMayComeWithTheTestThatCatchesItButNotWithOtherLimits() {
    Repository repository =
        Repository.withSum(folder)
            .branch()
            .write("problems/sum/data/secret/b.in", "5 5\n")
            .write("problems/sum/data/secret/b.ans", "10\n")
            .write(
                "solutions/sum/wrong_answer/A.java",
                GauntletCli.solution("System.out.println(a == b ? 0 : a + b);"));

    Outcome outcome = repository.submit();

    assertThat(outcome.exitCode()).as(outcome.out()).isZero();
    assertThat(outcome.out()).contains("by this change's tests", "Tests added: secret/b");
    repository.write("problems/sum/problem.yaml", "limits: {time_limit: 0.9}\n");
    assertThat(repository.submit().out()).contains("AC Accepted, but its label expects WA");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo 'limit: 1' >problems/sum/problem.yaml | problems/sum/problem.yaml:1:1: error: unknown key",
        "rm problems/sum/data/secret/a.ans          | has no answer",
        "rm -r problems/sum                         | these solutions are left with no problem",
        "echo 'stress: 1' >gauntlet.yaml            | gauntlet.yaml:1:1: error: unknown key 'stress'",
        "touch gauntlet.yml                         | Rename it to gauntlet.yaml"
      })
  void aPullRequestThatBreaksAProblemOrTheSettingsFails(String script, String message) {
    Outcome outcome =
        Repository.withSum(folder)
            .write("solutions/sum/jane/A.java", RIGHT)
            .branch()
            .run(script)
            .submit();

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out()).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gauntlet.yaml", "problems/sum/problem.yaml"})
  void aBrokenBaseIsNotBlamedOnTheSolutionAndCanBeFixed(String file) {
    Repository repository =
        Repository.withSum(folder)
            .write(file, "nonsense: 1\n")
            .branch()
            .write(file, "version: 1\n");
    assertThat(repository.submit().exitCode()).isZero();

    Outcome outcome = repository.write("solutions/sum/jane/A.java", RIGHT).submit();

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.out() + outcome.err())
        .contains(file + ":1:1: error: unknown key 'nonsense'");
  }
}
