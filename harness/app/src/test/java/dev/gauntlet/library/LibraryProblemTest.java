package dev.gauntlet.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.language.Language;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.TestLibrary;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A problem in the layout of testcase.ac, through each command that takes one. */
@Tag("slow")
class LibraryProblemTest {
  @TempDir Path folder;
  private GauntletCli cli;
  private TestLibrary library;

  @BeforeEach
  void writeLibrary() {
    cli = TestLibrary.cliIn(folder).with("GAUNTLET_LIBRARIES", folder + "/lib");
    library = new TestLibrary(cli, "lib").withProblem("boj/1000", "A+B");
  }

  private Problem read(String problem) {
    return ProblemLoader.load(library.path().resolve("testcase/" + problem));
  }

  private void writeSolution(String statements) {
    cli.write(
        "Main.cpp",
        "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b);" + statements + "}\n");
  }

  @Test
  void fileNamesGiveTheTests() {
    for (String name :
        List.of(
            "testcase_1.in.txt",
            "testcase_1.out.txt",
            "testcase_1.txt",
            "extra.in",
            "correct.java",
            "generator_a.java",
            "singlegen_b.java",
            "singlegen_b.java.out")) {
      library.write("boj/1000/" + name, "");
    }
    List<TestSpec> tests = read("boj/1000").tests();
    assertThat(tests)
        .extracting(TestSpec::name)
        .startsWith(
            "sample/1",
            "secret/extra",
            "secret/testcase_1",
            "secret/testcase_1.txt",
            "secret/generator_a-0")
        .endsWith("secret/generator_a-39", "secret/singlegen_b");
    assertThat(tests)
        .filteredOn(test -> test.answer().isPresent())
        .extracting(TestSpec::name)
        .containsExactly("sample/1", "secret/testcase_1", "secret/singlegen_b");
  }

  @Test
  void onlyBojGivesLanguagesMoreTimeAndMemory() {
    library.withProblem("koi/1", "Other");
    Language java = Languages.builtIn().byId("java").orElseThrow();
    Language cpp = Languages.builtIn().byId("cpp").orElseThrow();
    assertThat(read("boj/1000").limitsFor(java))
        .extracting(Limits::timeMs, Limits::memoryMb)
        .containsExactly(3000L, 272L);
    assertThat(read("boj/1000").limitsFor(cpp).timeMs()).isEqualTo(1000);
    assertThat(read("koi/1").limitsFor(java).timeMs()).isEqualTo(1000);
  }

  @Test
  void anIncompleteProblemSaysWhatItLacks() {
    library.write("boj/1/metadata.yaml", "title: Empty\n");
    assertThatThrownBy(() -> read("boj/1"))
        .hasMessageContaining("no generator and no stored input");
    library.write("boj/1/extra.in", "1\n");
    assertThatThrownBy(() -> read("boj/1")).hasMessageContaining("no reference");
    library.write("boj/1000/metadata.yaml", "isSpecialJudge: true\n");
    assertThatThrownBy(() -> read("boj/1000")).hasMessageContaining("no checker.cpp");
  }

  @Test
  void aProblemWithoutInputHasOneEmptyTestAndOddLimitsAreMadeUsable() {
    library.write("boj/1/metadata.yaml", "outputOnly: true\ntimeLimitMs: 0\nmemoryLimitMb: 4\n");
    library.write("boj/1/correct.java", "");
    Problem problem = read("boj/1");
    assertThat(problem.tests()).singleElement().isInstanceOf(TestSpec.Written.class);
    assertThat(problem.limits().timeMs()).isEqualTo(2000);
    assertThat(problem.rules().warnings().get(0).message()).contains("raised to 16 MB");
  }

  @Test
  void judgingLeavesOutWhatIsBrokenAndSaysSoEveryTime() {
    library.withPrograms("boj/1000");
    writeSolution("printf(\"%d\", -a - b);");
    for (int run = 0; run < 2; run++) {
      Outcome judged = cli.run("judge", "1000", "Main.cpp");
      assertThat(judged.out())
          .as(judged.err())
          .contains("AC", "score 100/100", "100 tests ran, and the largest input has 10 bytes");
      assertThat(judged.err())
          .contains("refuses 2 of this generator's inputs", "secret/generator_small-3", "unlucky")
          .contains("correct_a.cpp", "so correct_b.cpp gives the answers");
    }
    assertThat(cli.run("show", "1000", "secret/singlegen_large", "--input").out())
        .isEqualTo("1000000 1\n");
  }

  @Test
  void aCheckerFindsTheEndOfTheFileRightAfterTheLastToken() {
    library.withPrograms("boj/1000");
    library.write(
        "boj/1000/checker.cpp",
        "#include \"testlib.h\"\nint main(int argc, char** argv) { registerTestlibCmd(argc, argv);"
            + " return readInt(ouf) != readInt(ans) || fgetc(ouf) != EOF || fgetc(ans) != EOF; }\n");
    cli.run("library", "exclude", "1000", "generator_small.cpp", "correct_a.cpp");
    writeSolution("printf(\"%d \\n\\n\", a + b);");
    Outcome judged = cli.run("judge", "1000", "Main.cpp");
    assertThat(judged.exitCode()).as("%s", judged).isZero();
  }

  @Test
  void stressUsesTheGeneratorAndSavesNothingInTheLibrary() {
    library.withPrograms("boj/1000");
    writeSolution("printf(\"%d\", (short) (a + b));");
    assertThat(cli.run("stress", "1000", "Main.cpp", "--cases", "5").exitCode()).isEqualTo(1);
    assertThat(cli.run("stress", "1000", "Main.cpp", "--save").err())
        .contains("belongs to a library");
  }

  @Test
  void verifyHoldsTheLibrarysProgramsToTheirNames() {
    library.withPrograms("boj/1000");
    cli.run("library", "exclude", "1000", "correct_a.cpp");
    Outcome verified = cli.run("verify", "1000");
    assertThat(verified.exitCode()).as(verified.toString()).isZero();
    assertThat(verified.out()).contains("rejected_small.cpp", "generator_small-3 is invalid");
  }

  @Test
  void anExportedPackageHasTheSameCheckerAndValidator() {
    library.withPrograms("boj/1000");
    Outcome exported = cli.run("export", "1000", "--out", "package");
    assertThat(exported.exitCode()).as(exported.err()).isZero();
    assertThat(exported.err()).contains("allowances are left out");
    assertThat(folder.resolve("package/submissions/rejected/rejected_small.cpp")).exists();

    writeSolution("printf(\"%d\", -a - b);");
    Outcome judged =
        cli.run(
            "judge", "package", "Main.cpp", "lib/testcase/boj/1000/rejected_small.cpp", "--json");
    assertThat(judged.json().get("results"))
        .as(judged.err())
        .extracting(result -> result.get("verdict").asText())
        .containsExactly("AC", "WA");
    cli.write("package/data/secret/bad.in", "3 3\n");
    cli.write("package/data/secret/bad.ans", "6\n");
    assertThat(cli.run("judge", "package", "Main.cpp").err()).contains("unlucky");
  }
}
