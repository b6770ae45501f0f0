package dev.gauntlet.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.TestPackage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems that are easy to misread, judged from end to end. */
class MisreadProblemsTest {
  private static final Charset CP949 = Charset.forName("x-windows-949");

  @TempDir Path folder;

  @Test
  void aFailedRequirementFailsEveryGroupThatDependsOnIt() {
    TestPackage p =
        TestPackage.in(folder, "problem_format_version: 2025-09\ntype: scoring")
            .tests("secret/a", 1)
            .tests("secret/b", 2)
            .tests("secret/c", 3)
            .file("data/secret/a/test_group.yaml", "max_score: 20")
            .file("data/secret/b/test_group.yaml", "max_score: 30\nrequire_pass: secret/a")
            .file("data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: secret/b");
    assertThat(p.score(TestPackage.wrongOn("1"))).isEqualTo("0/100");
  }

  @Test
  void groupsThatInheritARangeCanScoreUnequally() {
    TestPackage p =
        TestPackage.in(folder, "type: scoring\nvalidation: custom score")
            .tests("secret/a", 70)
            .tests("secret/b", 30)
            .file("data/testdata.yaml", "range: 0 100\ngrader_flags: ignore_sample")
            .file(
                "output_validators/v.py",
                "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(input())\nexit(42)");
    assertThat(p.score(TestPackage.RIGHT)).isEqualTo("100/100");
  }

  @Test
  void aTestlibCheckersPartialScoreCounts() {
    String checker = "checker: {program: check.py, protocol: testlib";
    // The solution prints the exit code and the message for the checker to end with.
    TestPackage p =
        TestPackage.in(folder, "")
            .tests("secret", 1)
            .file("tests.yaml", checker + "}")
            .file(
                "check.py",
                "import sys\ncode, said = open(sys.argv[2]).read().split(' ', 1)\nsys.stderr.write(said)\nexit(int(code))");
    assertThat(p.score("print(7, 'points 0.5 half right')")).isEqualTo("50/100");
    assertThat(p.score("print(2, 'partially correct (2)')")).isEqualTo("2/100");
    assertThat(p.verdict("s.py", "print(0, 'partially correct (0)')")).startsWith("WA");
    assertThat(p.verdict("s.py", "print(7, 'points 3')")).contains("JE", "'max_points'");
    p.file("tests.yaml", checker + ", max_points: 10}");
    assertThat(p.score("print(7, 'points 3')")).isEqualTo("30/100");
  }

  @ParameterizedTest
  @CsvSource({"input_validators, ''", "rules, 'input: {check: rules/v.cpp}'"})
  void aTestlibValidatorWorksWhereverAValidatorGoes(String place, String testsYaml) {
    TestPackage p =
        TestPackage.in(folder, "")
            .tests("secret", 1)
            .file("tests.yaml", testsYaml)
            .file(place + "/testlib.h", "#include <stdio.h>\n")
            .file(
                place + "/v.cpp",
                "#include \"testlib.h\"\nint main() { if (getchar() == '1') return 0; fputs(\"FAIL too big\", stderr); return 3; }");
    assertThat(p.verdict("s.py", TestPackage.RIGHT)).startsWith("AC");
    assertThat(p.tests("secret", 2).run("s.py", TestPackage.RIGHT).err())
        .contains("secret/2 is invalid: v.cpp objects: FAIL too big");
  }

  @Test
  void testsInALegacyEncodingAreConvertedOrRefusedButNeverGarbled() throws IOException {
    TestPackage p = TestPackage.in(folder, "").tests("secret", 1);
    Path answer = folder.resolve("p/data/secret/1.ans");
    Files.writeString(answer, "가능\r\n", CP949);
    assertThat(p.verdict("s.py", "print('가능')")).startsWith("AC");

    String padding = "0\n".repeat(40_000);
    Files.writeString(answer, padding + "가능\n", CP949);
    String[] show = {"show", "p", "secret/1", "--answer"};
    assertThat(p.gauntlet().run(show).err())
        .contains("1.ans: error: this is not valid UTF-8", "'encoding:'");
    p.file("tests.yaml", "encoding: cp949");
    assertThat(p.gauntlet().run(show).out()).endsWith("0\n가능\n");
  }

  @Test
  void theDeclaredEncodingServesTheProblemsProgramsToo() throws IOException {
    TestPackage p =
        TestPackage.in(folder, "")
            .file("data/secret/1.in", "1")
            .file("tests.yaml", "reference: R.java");
    String java =
        "class R { public static void main(String[] a) { System.out.println(\"Привет\"); } }";
    Files.writeString(folder.resolve("p/R.java"), java, Charset.forName("windows-1251"));
    assertThat(p.gauntlet().run("show", "p").err()).contains("R.java: warning", "'encoding:'");
    p.file("tests.yaml", "reference: R.java\nencoding: windows-1251");
    assertThat(p.gauntlet().run("show", "p", "secret/1", "--answer").out()).isEqualTo("Привет\n");
  }

  @Test
  void anAnswerAboveTheOutputLimitBreaksTheProblem() {
    TestPackage p =
        TestPackage.in(folder, "limits: {output: 1}")
            .tests("secret", 1)
            .file("data/secret/1.ans", "1\n".repeat(600_000));
    assertThat(p.run("s.py", TestPackage.RIGHT).err())
        .contains("exceeds the output limit of 1 MiB");
    assertThat(p.gauntlet().run("verify", "p").exitCode()).isEqualTo(2);
  }

  @Test
  void passingOnlyBecauseLetterCaseIsIgnoredGetsAWarning() {
    String java =
        "class S { public static void main(String[] a) { System.out.println(\"inf\"); } }";
    TestPackage p =
        TestPackage.in(folder, "")
            .tests("secret", 1, 2)
            .file("data/secret/1.ans", "inf")
            .file("data/secret/2.ans", "INF")
            .file("right.py", "print('INF')")
            .file("tests.yaml", "reference: right.py\ninput: {format: 'n: int 1..9'}");
    for (var run :
        List.of(p.run("S.java", java), p.gauntlet().run("stress", "p", "S.java", "--cases", "2"))) {
      assertThat(run.exitCode()).isZero();
      assertThat(run.err()).contains("only in letter case: line 1 has 'inf' for 'INF'");
    }
  }
}
