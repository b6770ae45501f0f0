package dev.gauntlet.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.program.Program;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stress says about a run is true, also with a slow reference or slow compilers. */
@Tag("slow")
class StressReportTest {
  private static final String SUM = "System.out.println(a + b);";

  private GauntletCli gauntlet;

  @BeforeEach
  void writeFiles(@TempDir Path folder) {
    gauntlet = GauntletCli.in(folder);
    gauntlet.write("format.txt", "a: int 0..1000, b: int 0..1000");
  }

  private GauntletCli.Outcome stress(String reference, String solution, String flags) {
    gauntlet.write("Brute.java", GauntletCli.solution(reference));
    gauntlet.write("Mine.java", GauntletCli.solution(solution));
    return gauntlet.run(
        ("stress --reference Brute.java --format format.txt Mine.java --seed 1 " + flags)
            .split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"while (true) {}", "System.out.println(new long[1 << 29].length);"})
  void casesThatAreTooLargeForTheReferenceAreSkippedAndCounted(String tooMuch) {
    GauntletCli.Outcome outcome =
        stress("if (a > 9 && b > 9) { " + tooMuch + " }" + SUM, SUM, "--cases 300 --jobs 1 --json");
    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    assertThat(outcome.json().get("cases").asInt()).isEqualTo(300);
    assertThat(outcome.json().get("skipped").asInt()).isBetween(1, 299);
    assertThat(outcome.err())
        .contains(
            "Brute.java: warning: the reference ran out of time or memory",
            outcome.json().get("skipped") + " cases of that size or more were skipped");
  }

  @Test
  void aReferenceThatNeverEndsIsNamedAndTheHostIsNotBlamed() {
    GauntletCli.Outcome outcome = stress("while (true) {}", SUM, "--seconds 0.1 --jobs 1");
    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err())
        .contains("Brute.java: error: the reference ran out", "The input:")
        .doesNotContain("host");
  }

  @Test
  void noFailureAfterFewCasesIsAWarningUnlessNoMoreWereAskedFor() {
    assertThat(stress(SUM, SUM, "--seconds 0.001").err()).contains("too few to trust");
    assertThat(stress(SUM, SUM, "--cases 5").err()).isEmpty();
  }

  @Test
  void aFailureHasOneCaseNumberAlsoWhenLargeCasesWereLeftOut() {
    String wrong = "System.out.println(a == 17 ? 0 : a + b);";
    String first = stress(SUM, wrong, "--cases 100000 --from 48").out();
    Matcher numbers = Pattern.compile("(?s)Found at case (\\d+),.*--from (\\d+) ").matcher(first);
    assertThat(numbers.find()).as(first).isTrue();
    assertThat(numbers.group(1)).isEqualTo(numbers.group(2));
    assertThat(stress(SUM, wrong, "--cases 1 --from " + numbers.group(1)).out())
        .contains("Found at case " + numbers.group(1) + ",");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void theCountsEndAtTheFailureThoughLaterCasesWereDrawnWithIt(String jobs) {
    String wrong = "System.out.println(a == 17 ? 0 : a + b);";
    String flags = "--max-bytes 5 --shrink-seconds 0 --json --jobs " + jobs + " --cases ";
    var failed = stress(SUM, wrong, flags + 100_000).json();
    long before = failed.get("cases").asLong() - 1;

    var passed = stress(SUM, wrong, flags + before).json();

    assertThat(failed.at("/counterexample/verdict").asText()).isEqualTo("WA");
    assertThat(passed.get("counterexample").isNull()).isTrue();
    assertThat(passed.get("cases").asLong()).isEqualTo(before);
    assertThat(failed.get("skipped").asLong())
        .isPositive()
        .isEqualTo(passed.get("skipped").asLong());
  }

  @Test
  void everythingIsCompiledBeforeTheClockStarts() {
    gauntlet
        .withSumProblem()
        .write(
            "problems/sum/tests.yaml",
            "reference: Main.java\ninput: {format: 'a: int 0..9, b: int 0..9'}");
    gauntlet.write("problems/sum/Main.java", "This reference does not compile.");
    Path solution = gauntlet.write("Mine.java", GauntletCli.solution(SUM));
    try (Gauntlet engine = gauntlet.open();
        ProblemPrograms programs = engine.programs(engine.load("sum"))) {
      Program program =
          (Program) engine.compile(programs.problem(), programs.problem().readSolution(solution));
      // A plan of no cases runs nothing, so only compiling beforehand can meet the error.
      StressPlan plan = new StressPlan(1, 0, Duration.ZERO, Duration.ZERO);
      assertThatThrownBy(() -> engine.stress(programs, program, plan, () -> false))
          .hasMessageContaining("the reference does not compile");
    }
  }

  @Test
  void aCheckerGivenByFlagAcceptsAnotherRightAnswer() {
    gauntlet.write(
        "Check.java",
        """
        import java.util.*;
        class Check { public static void main(String[] args) throws Exception {
          Scanner in = new Scanner(new java.io.File(args[0])), out = new Scanner(System.in);
          System.exit(in.nextInt() + in.nextInt() == out.nextInt() + out.nextInt() ? 42 : 43);
        }}
        """);
    String reference = "System.out.println(a + \" \" + b);";
    String other = "System.out.println(a + b + 1 + \" -1\");";
    assertThat(stress(reference, other, "--cases 3").exitCode()).isEqualTo(1);
    assertThat(stress(reference, other, "--cases 3 --checker Check.java").exitCode()).isZero();
    assertThat(
            stress(
                    reference,
                    "System.out.println(\"-1 -1\");",
                    "--cases 1 --shrink-seconds 0 --checker Check.java")
                .out())
        .contains("the checker rejected it", "--checker Check.java");
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 0", "42, 43, 0", "0, 3, 0", "0, 5, 2"})
  void aValidatorGivenByFlagMayFollowEitherConvention(int valid, int invalid, int exitCode) {
    gauntlet.write(
        "Valid.java",
        GauntletCli.solution("System.exit(a == 0 ? " + invalid + " : " + valid + ");"));
    GauntletCli.Outcome outcome =
        stress(SUM, "System.out.println(a == 0 ? -1 : a + b);", "--cases 4 --validator Valid.java");
    assertThat(outcome.exitCode()).as("%s", outcome).isEqualTo(exitCode);
  }
}
