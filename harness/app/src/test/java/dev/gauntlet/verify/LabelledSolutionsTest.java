package dev.gauntlet.verify;

import static dev.gauntlet.verify.TinyProblem.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LabelledSolutionsTest {
  private static final String FIRST = "System.out.println(a);";
  private static final String LOOPS_ON_SEVEN = "while (a == 7) {}" + RIGHT;

  @TempDir Path folder;

  private TinyProblem problem() {
    return TinyProblem.in(folder);
  }

  @Test
  void theTableShowsWhichGroupsCatchWhat() {
    GauntletCli.Outcome outcome =
        problem()
            .solution("accepted/Right.java", RIGHT)
            .solution("borderline/Fast.java", RIGHT)
            .solution("borderline/Slow.java", LOOPS_ON_SEVEN)
            .solution("run_time_error/Divides/Main.java", "a += 0 / b;" + RIGHT)
            .solution("time_limit_exceeded/Slow.java", LOOPS_ON_SEVEN)
            .solution("wrong_answer/First.java", FIRST)
            .gauntlet()
            .run("verify", "larger", "--time-limit", "300ms");
    assertThat(outcome.out())
        .contains(
            """
            larger (Larger), 0.3 s, 256 MB, 4 tests
                                             sample  ends  more  first caught by
              reference/Main.java            .       .     .
              accepted/Right.java            .       .     .
              borderline/Fast.java           .       .     .
              borderline/Slow.java           .       .     TLE   more/equal
              run_time_error/Divides         .       RTE   .     ends/first
              time_limit_exceeded/Slow.java  .       .     TLE   more/equal
              wrong_answer/First.java        WA      WA    .     sample/1
            """,
            "Slowest accepted: ",
            "Fastest too slow: at least ",
            "Suggested time limit on this host: ",
            "OK larger");
    assertThat(outcome.exitCode()).isZero();
  }

  @Test
  void everySolutionThatBreaksItsLabelIsReported() {
    TinyProblem problem =
        problem()
            .solution("accepted/First.java", FIRST)
            .solution(
                "borderline/SlowThenWrong.java", "while (a == 50) {}" + "if (a == 0) b++;" + RIGHT)
            .solution("run_time_error/NoJava.java", "?")
            .solution("wrong_answer/Right.java", RIGHT);
    var report = problem.verify("--time-limit", "300ms");
    report.ends(1, "wrong-verdict", "wrong-verdict", "wrong-verdict", "wrong-verdict");
    assertThat(
            report.findings("kind", "wrong-verdict").stream()
                .map(f -> f.get("message").asText().split(" \\(")[0]))
        .containsExactly(
            "expected AC, but got WA on sample/1",
            "expected AC or TLE, but got WA on ends/second",
            "expected RTE, but got CE",
            "expected WA, but got AC");
    assertThat(report.json().get("solutions").findValuesAsText("ok")).containsOnly("false");
  }

  @Test
  void nothingAmongTheSolutionsIsSkippedSilently() {
    var report =
        problem()
            .solution("Loose.java", RIGHT)
            .solution("wrong_answers/First.java", FIRST)
            .solution("accepted/Right.jav", RIGHT)
            .verify()
            .ends(1, "wrong-verdict");
    assertThat(report.only("wrong-verdict")).contains("Did you mean 'wrong_answer'?");
    assertThat(report.only("not-judged")).contains("Right.jav");
    assertThat(report.json().at("/solutions/0/solution").asText()).endsWith("Loose.java");
    assertThat(report.json().at("/solutions/0/verdict").asText()).isEqualTo("AC");
  }

  @Test
  void solutionsOfNoProblemAndProblemsWithoutFilesFailTheRun() {
    GauntletCli gauntlet = problem().gauntlet();
    gauntlet.write("solutions/largr/accepted/Main.java", "");
    GauntletCli.Outcome orphan = gauntlet.run("verify");
    assertThat(orphan.out())
        .contains(
            "OK larger", "no problem 'largr'", "Did you mean 'larger'?", "no accepted solution");
    assertThat(orphan.exitCode()).isEqualTo(1);

    gauntlet.write("problems/draft/notes.txt", "");
    GauntletCli.Outcome empty = gauntlet.run("verify");
    assertThat(empty.out()).contains("FAILED draft", "OK larger");
    assertThat(empty.exitCode()).isEqualTo(2);
  }

  @Test
  void stressFindsAnAcceptedSolutionThatOnlyPassesTheTests() {
    var report = problem().solution("accepted/Lucky.java", "if (a == b + 1) a--;" + RIGHT).verify();
    assertThat(report.ends(1, "stress-disagrees").only("stress-disagrees"))
        .contains("Lucky.java", "):\n1 0\nExpected:\n1\nActual:\n0\n");
  }

  @Test
  void aProblemThatLiesElsewhereHasItsSolutionsInsideOrWhereTheFlagSays() throws IOException {
    GauntletCli gauntlet = problem().solution("accepted/First.java", FIRST).gauntlet();
    Files.move(folder.resolve("problems/larger"), folder.resolve("moved"));
    gauntlet.write("moved/solutions/wrong_answer/First.java", GauntletCli.solution(FIRST));

    GauntletCli.Outcome inside = GauntletCli.in(folder.resolve("moved")).run("verify");
    assertThat(inside.out()).contains("wrong_answer/First.java", "OK moved");
    GauntletCli.Outcome given = gauntlet.run("verify", "moved", "--solutions", "solutions/larger");
    assertThat(given.out()).contains("accepted/First.java").doesNotContain("wrong_answer/");
    assertThat(given.exitCode()).isEqualTo(1);
  }

  @Test
  void wrongUsageIsRefusedBeforeAnythingRuns() {
    GauntletCli gauntlet = problem().gauntlet();
    Map.of(
            "--save", "--save goes with --mutants",
            "--mutants --save-group ends", "--save-group goes with --save",
            "--mutants --cases 0", "--cases must be",
            "--solutions nowhere", "no such file",
            "largr", "Did you mean 'larger'?")
        .forEach(
            (flags, message) -> {
              GauntletCli.Outcome outcome = gauntlet.run(("verify " + flags).split(" "));
              assertThat(outcome.err()).contains(message);
              assertThat(outcome.exitCode()).isEqualTo(2);
            });
  }
}
