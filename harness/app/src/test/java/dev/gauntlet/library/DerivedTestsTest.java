package dev.gauntlet.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.derive.DerivedInputs;
import dev.gauntlet.derive.DrawGoal;
import dev.gauntlet.derive.InputStyle;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.stress.StressPlan;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.Prerequisites;
import dev.gauntlet.testing.TestLibrary;
import dev.gauntlet.verdict.Counterexample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests and stress cases that come from a validator. Every case shares one compiled validator. */
class DerivedTestsTest {
  /** Prints the sum of the weights, after a statement has changed the weight w or the sum. */
  private static final String SUM =
      """
      #include <stdio.h>
      int main(void) {
        int n, w;
        long long sum = 0;
        scanf("%%d", &n);
        for (int i = 0; i < n; i++) scanf("%%*d");
        for (int i = 1; i < n; i++) { scanf("%%*d %%*d %%d", &w); %s; sum += w; }
        printf("%%lld\\n", sum);
      }
      """;

  @TempDir Path folder;
  private GauntletCli cli;
  private TestLibrary library;

  @BeforeEach
  void writeLibrary() throws IOException {
    Prerequisites.requireTools("gcc", "g++");
    cli = TestLibrary.cliIn(folder).with("GAUNTLET_LIBRARIES", folder + "/lib");
    library = new TestLibrary(cli, "lib");
    for (String name : List.of("testlib.h", "validator.cpp", "correct_a.c")) {
      try (InputStream in = getClass().getResourceAsStream("/derived/" + name)) {
        library.write("boj/7/" + name, new String(in.readAllBytes(), UTF_8));
      }
    }
    for (int seed = 0; seed < 8; seed++) {
      library.write("boj/7/small" + seed + ".in", smallInput(new Random(seed * 7919L)));
    }
    cli.write("Right.c", SUM.formatted(""));
    cli.write("Overflow.c", SUM.formatted("sum = (int) sum"));
    cli.write("Narrow.c", SUM.formatted("w = (short) w"));
  }

  private static String smallInput(Random random) {
    int n = 4 + 2 * random.nextInt(3);
    List<Integer> order = new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
    Collections.shuffle(order, random);
    StringBuilder text = new StringBuilder(n + "\n");
    text.append(order.stream().map(String::valueOf).collect(Collectors.joining(" "))).append('\n');
    for (int i = 1; i < n; i++) {
      text.append(
          "%d %d %d\n"
              .formatted(order.get(random.nextInt(i)), order.get(i), 1 + random.nextInt(6)));
    }
    int rows = 2 + random.nextInt(3);
    int columns = 2 + random.nextInt(4);
    int start = random.nextInt(rows * columns);
    text.append(rows).append(' ').append(columns).append('\n');
    for (int cell = 0; cell < rows * columns; cell++) {
      text.append(cell == start ? 'S' : "..#".charAt(random.nextInt(3)));
      text.append((cell + 1) % columns == 0 ? "\n" : "");
    }
    return text.toString();
  }

  private List<String> derivedTestsRun(String... flags) {
    String[] command =
        Stream.concat(Stream.of("judge", "7", "Right.c", "--json"), Stream.of(flags))
            .toArray(String[]::new);
    Outcome judged = cli.run(command);
    assertThat(judged.exitCode()).as("%s", judged).isZero();
    return judged.json().findValuesAsText("name").stream()
        .filter(name -> name.startsWith("derived/"))
        .toList();
  }

  @Test
  void largeTestsKeepTheRulesOfTheExamplesAndCatchAnOverflow() {
    assertThat(derivedTestsRun()).hasSize(6).doesNotContain("derived/half");

    String input = cli.run("show", "7", "derived/random", "--input").out();
    assertThat(input).startsWith("3000\n");
    assertThat(Hash.of(input.getBytes(UTF_8)))
        .as("the same on every host")
        .startsWith("17e6f47c3b3eb28c");
    assertThat(cli.run("judge", "7", "Overflow.c", "--all").out())
        .contains("WA", "derived/max", "score 0/100");
  }

  @Test
  void aSolutionThatFailsASmallTestDoesNotWaitForTheLargeOnes() {
    cli.write("Wrong.c", SUM.formatted("w++"));
    Outcome judged = cli.run("judge", "7", "Wrong.c", "--json");
    assertThat(judged.exitCode()).as("%s", judged).isEqualTo(1);
    assertThat(judged.json().at("/results/0/groups").findValuesAsText("name"))
        .containsExactly("secret");
    assertThat(cli.run("judge", "7", "Overflow.c").out()).contains("8/8", "WA", "derived/max");
  }

  @Test
  void aTestOnWhichTheReferencesDisagreeIsLeftOut() {
    library.write("boj/7/correct_b.c", SUM.formatted("sum = (int) sum"));

    assertThat(derivedTestsRun()).contains("derived/random").doesNotContain("derived/max");
    assertThat(cli.run("show", "7", "derived/max", "--answer").err())
        .contains("correct_b.c disagrees");
  }

  @Test
  void aSmallerTestStandsInForOneThatCostsAReferenceTooMuch() {
    library.write("boj/7/metadata.yaml", "memoryLimitMb: 32\n");
    library.write(
        "boj/7/correct_b.c",
        SUM.formatted(
            "static volatile char big[1 << 26];"
                + " if (n == 3000 && i == 1) for (int k = 0; k < 1 << 26; k += 1024) big[k] = 1"));

    assertThat(derivedTestsRun()).contains("derived/half").doesNotContain("derived/random");
  }

  @Test
  void theVerdictSaysWhenNothingLargeIsLeft() {
    library.write("boj/7/correct_b.c", SUM.formatted("if (n > 8) return 1"));

    assertThat(cli.run("judge", "7", "Overflow.c").out())
        .contains("AC", "100/100", "Only small tests ran");
    assertThat(cli.run("verify", "7").toString())
        .contains("derived/random is left out", "correct_b.c crashes");
  }

  @Test
  void oneDerivedTestOrAllOfThemCanBeExcluded() {
    cli.run("library", "exclude", "7", "derived/max");
    assertThat(derivedTestsRun()).contains("derived/min").doesNotContain("derived/max");
    assertThat(derivedTestsRun("--test", "derived/min")).containsExactly("derived/min");

    cli.run("library", "exclude", "7", "derived");
    assertThat(derivedTestsRun()).isEmpty();
  }

  @Test
  void anExportedPackageStaysPassFailAndHoldsTheDerivedTests() {
    Outcome exported = cli.run("export", "7", "--out", "package");

    assertThat(exported.exitCode()).as("%s", exported).isZero();
    assertThat(folder.resolve("package/data/secret")).isDirectoryContaining("glob:**-max.in");
  }

  @Test
  void aLargeFailureShrinksToTheSmallestInput() {
    try (Gauntlet gauntlet = cli.open();
        ProblemPrograms programs = gauntlet.programs(gauntlet.load("7"))) {
      Problem problem = programs.problem();
      Compilation solution =
          gauntlet.compile(problem, problem.readSolution(folder.resolve("Narrow.c")));
      TestCase large = gauntlet.buildSuite(programs).requireTest("derived/random");
      Counterexample found =
          gauntlet.shrink(programs, solution, large, Duration.ofMinutes(5)).orElseThrow();

      assertThat(new String(found.test().input().bytes(), UTF_8))
          .matches("2\n. .\n. . 32768\n2 2\n..\n..\n");
    }
  }

  /** In every example the rows differ from the columns, so they are drawn differently too. */
  @Test
  void smallCasesStaySmallAndAreTheSameFromAServerAndFromFreshProcesses() {
    String start = "2\n1 2\n1 2 1\n";
    for (int i = 0; i < 30; i++) {
      int rows = 2 + i / 5;
      int columns = 2 + (i / 5 + 1 + i % 5) % 6;
      String grid = (".".repeat(columns) + "\n").repeat(rows).replaceFirst(".", "S");
      library.write("boj/7/small" + i + ".in", start + rows + " " + columns + "\n" + grid);
    }

    List<String> served = smallDraws(Isolation.FORK_SERVER);

    assertThat(served).hasSize(40).isEqualTo(smallDraws(Isolation.FRESH_PROCESS));
    assertThat(served).allMatch(input -> input.matches("(?s).*\n[2-4] [2-4]\n[.S\n]+"));
  }

  private List<String> smallDraws(Isolation isolation) {
    try (Gauntlet gauntlet = cli.open().withIsolation(isolation);
        ProblemPrograms programs = gauntlet.programs(gauntlet.load("7"))) {
      DerivedInputs inputs = programs.derivedTests().learn(List.of()).orElseThrow();
      return IntStream.range(0, 40)
          .mapToObj(seed -> new DrawGoal(InputStyle.RANDOM, seed, 4, 9, false, 1 << 20))
          .flatMap(goal -> inputs.draw(goal).stream())
          .map(input -> new String(input.bytes(), UTF_8))
          .toList();
    }
  }

  @Test
  void stressSkipsTheSmallInputsOnWhichTheReferencesDisagree() {
    library.write("boj/7/correct_b.c", SUM.formatted("w = (short) w"));

    Outcome stressed = cli.run("stress", "7", "Narrow.c", "--seed=1", "--cases=45", "--json");

    assertThat(stressed.exitCode()).as("%s", stressed).isZero();
    assertThat(stressed.json().get("skipped").asInt()).isBetween(1, 44);
  }

  @Test
  void closingAProblemsProgramsEndsAllTheirServers() {
    try (Gauntlet gauntlet = cli.open()) {
      ProblemPrograms programs = gauntlet.programs(gauntlet.load("7"));
      String builds = programs.reference().folder().orElseThrow().getParent().toString();
      Stress.answeredCases(programs, new StressPlan(1, 5, Duration.ofMinutes(5), Duration.ZERO));
      assertThat(boxesIn(builds))
          .as("of the validator, its reverse and the reference")
          .isGreaterThan(2);

      programs.close();

      assertThat(boxesIn(builds)).isZero();
    }
  }

  private static long boxesIn(String folder) {
    return ProcessHandle.current()
        .children()
        .filter(box -> box.info().commandLine().orElse("").contains(folder))
        .count();
  }

  @Test
  void aGivenGeneratorMakesEveryCase() {
    String small = smallInput(new Random(1)).replace("\n", "\\n");
    cli.write("gen.c", "#include <stdio.h>\nint main(void) { fputs(\"" + small + "\", stdout); }");
    assertThat(cli.run("stress", "7", "Narrow.c", "--generator=gen.c", "--cases=60").out())
        .contains("No failure in 60 cases");
  }

  @Test
  void stressNeedsOnlyAValidator() {
    String validator = "lib/testcase/boj/7/validator.cpp";
    Outcome found =
        cli.run(
            "stress",
            "--validator",
            validator,
            "--reference",
            "Right.c",
            "Narrow.c",
            "--seed",
            "1",
            "--shrink-seconds",
            "300",
            "--cases",
            "50",
            "--json");

    assertThat(found.json().findValue("input").asText())
        .as("%s", found)
        .startsWith("2\n1 1\n1 1 32768\n2 ");
  }
}
