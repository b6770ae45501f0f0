package dev.gauntlet.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One broken problem for each kind of finding about tests, generators and the reference. */
@Tag("slow")
class BrokenTestsTest {
  private static final String BY_SEED = "(10 + seed % 37) + \" \" + (10 + seed % 31)";

  @TempDir Path folder;

  private TinyProblem problem() {
    return TinyProblem.in(folder);
  }

  @Test
  void aProblemThatCannotBeLoadedIsBroken() {
    var report = problem().file("problem.yaml", "limits: {time_limt: 1}\n").verify();
    assertThat(report.ends(2, "broken-problem").only("broken-problem"))
        .contains("problem.yaml:1:", "Did you mean 'time_limit'?");
  }

  @Test
  void everyInvalidTestIsReportedAlongWithOtherFindings() {
    var report =
        problem()
            .tests("{input: 51 0}", "{input: 1 x}", "{input: 7 7}")
            .solution("accepted/First.java", "System.out.println(a);")
            .verify();
    report.ends(2, "broken-test", "broken-test", "duplicate-test", "wrong-verdict");
    assertThat(report.findings("kind", "broken-test").stream().map(f -> f.get("line").asInt()))
        .containsExactly(13, 14);
  }

  @Test
  void aReferenceThatDoesNotCompileIsReportedOnce() {
    var report = problem().file("reference/Main.java", "class Main {").verify();
    assertThat(report.ends(2, "broken-test").only("broken-test"))
        .contains("Main.java:1:", "does not compile");
  }

  @Test
  void aTestThatRepeatsAnotherIsNamedWithIt() {
    var report = problem().tests("{name: again, input: 1 2}").verify().ends(1, "duplicate-test");
    assertThat(report.only("duplicate-test")).contains("tests.yaml:13:", "more/again", "sample/1");
  }

  @Test
  void aBoundThatNoTestReachesIsNamed() {
    String wider = TinyProblem.TESTS.replace("b: int 0..50", "b: int 0..60");
    var report = problem().file("tests.yaml", wider).verify().ends(1, "unreached-bound");
    assertThat(report.only("unreached-bound")).contains("tests.yaml:4:", "b reach its maximum 60");
  }

  @Test
  void answersThatAreNearlyAllTheSameAreAnError() {
    String[] fifties =
        IntStream.range(1, 12).mapToObj(b -> "{input: 50 " + b + "}").toArray(String[]::new);
    var report = problem().tests(fifties).verify().ends(1, "same-answers");
    assertThat(report.only("same-answers")).contains("13 of the 15 tests have the answer '50'");
  }

  @Test
  void aGeneratorThatDiffersOnlyFromOneJvmToTheNextIsNotDeterministic() {
    String byProcess = "java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime()";
    var report =
        problem()
            .generator("\"9 8 \" + " + byProcess)
            .file(
                "tests.yaml",
                "reference: reference/Main.java\ngroups: [{name: a, tests: [Pair]}]\n")
            .verify();
    assertThat(report.ends(1, "nondeterministic-generator").only("nondeterministic-generator"))
        .contains("tests.yaml:2:", "Pair seed=");
    assertThat(report.only("unchecked-input")).contains("Declare");
  }

  @Test
  void aGeneratorMustDependOnItsSeedUnlessItsCallsFixOne() {
    TinyProblem problem = problem().generator("\"9 8\"");
    var report = problem.tests("Pair").verify().ends(1, "seed-ignored");
    assertThat(report.only("seed-ignored")).contains("tests.yaml:13:", "Pair.java");
    problem.tests("Pair seed=0").verify().ends(0);
    problem.generator(BY_SEED).tests("Pair").verify().ends(0);
  }

  @Test
  void aStressCallThatMakesInvalidInputsIsFoundWithNoSolutionToStress() {
    var report =
        problem()
            .generator("\"99 \" + seed % 50")
            .file("tests.yaml", TinyProblem.TESTS + "stress: [Pair]\n")
            .verify();
    assertThat(report.ends(2, "broken-problem").only("broken-problem"))
        .contains("tests.yaml:13:", "a is 99");
  }

  @Test
  void aReferenceThatCannotAnswerANewInputIsNotSkippedAsABruteForce() {
    String greedy = "if (a > 7 && a < 50) { System.out.println(new long[1 << 29].length); }";
    var report =
        problem()
            .file("reference/Main.java", GauntletCli.solution(greedy + TinyProblem.RIGHT))
            .solution("accepted/Main.java", TinyProblem.RIGHT)
            .verify();
    assertThat(report.ends(2, "broken-problem").only("broken-problem"))
        .contains("the reference failed on a new input", "The input:");
  }

  @Test
  void theReferenceMustReproduceTheSamples() {
    var report = problem().file("data/sample/1.ans", "1\n").verify("--mutants");
    assertThat(report.ends(1, "reference-fails").only("reference-fails"))
        .contains("reference/Main.java", "WA on sample/1", "1.ans");
    assertThat(report.only("not-mutated")).contains("in doubt");
    assertThat(report.json().get("mutants").isNull()).isTrue();
  }

  @Test
  void aCacheThatCannotBeMadeIsTheJudgesFault() {
    GauntletCli gauntlet = problem().gauntlet();
    Path blocked = gauntlet.write("file", "").resolve("cache");
    assertThat(gauntlet.with("GAUNTLET_CACHE", blocked.toString()).run("verify").exitCode())
        .isEqualTo(3);
  }
}
