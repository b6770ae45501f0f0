package dev.gauntlet.problem;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.JUnitReport;
import dev.gauntlet.testing.TestPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagesTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";
  private static final String TIMED = "limits: {time_limit: 2}\n";

  @TempDir Path folder;

  @Test
  void aLegacyPackageHasItsTimeLimitFileAndFlagsThatGroupsAddTo() {
    TestPackage p =
        TestPackage.in(
                folder,
                "author: Ann\nvalidator_flags: float_absolute_tolerance 0.5\nlimits: {time_multiplier: 2.5}")
            .file(".timelimit", "1.5\n")
            .file("data/secret/words/testdata.yaml", "output_validator_flags: case_sensitive")
            .file("data/secret/words/a.in", "0")
            .file("data/secret/words/a.ans", "Zero")
            .tests("secret", 1)
            .file("submissions/accepted/a.py", "print('Zero' if input() == '0' else 1.4)");
    GauntletCli.Outcome right = p.gauntlet().run("judge", "p", "p/submissions/accepted/a.py");
    assertThat(right.out()).contains("1.5 s, 2048 MB", "AC Accepted");
    assertThat(right.err()).contains("warning: the package has no input validator");
    assertThat(p.verdict("s.py", "print('zero' if input() == '0' else 1)"))
        .startsWith("WA")
        .contains("'Zero'");
  }

  @Test
  void withNoTimeLimitTheAcceptedSubmissionsSetItAndOneOfThemAnswers() {
    TestPackage p =
        TestPackage.in(folder, "limits: {time_multiplier: 10, time_resolution: 2}")
            .file("data/secret/1.in", "1")
            .file("submissions/accepted/other.rs", "fn main() {}")
            .file(
                "submissions/accepted/a.py",
                "import time\nwhile time.process_time() < 0.3: pass\n" + TestPackage.RIGHT);
    assertThat(p.run("s.py", TestPackage.RIGHT).out()).contains(", 4 s,", "AC Accepted");
    assertThat(p.run("s.py", TestPackage.RIGHT, "--time-limit", "1s").out()).contains(", 1 s,");
  }

  @Test
  void currentGroupsAreScoredByTheirAggregationAndRequirements() {
    TestPackage p =
        TestPackage.in(folder, CURRENT + "type: scoring")
            .tests("sample", 0)
            .tests("secret/a", 1, 2)
            .tests("secret/b/deep", 3, 4)
            .tests("secret/c", 5)
            .file("data/secret/a/test_group.yaml", "max_score: 20")
            .file("data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum")
            .file(
                "data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: [sample, secret/a]");
    assertThat(p.score(TestPackage.wrongOn("3"))).isEqualTo("75/100");
    assertThat(p.score(TestPackage.wrongOn("1"))).isEqualTo("50/100");
    assertThat(p.score(TestPackage.wrongOn("0"))).isEqualTo("70/100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      on_reject: continue~grader_flags: always_accept      | min                            | 1 | 40/70
      on_reject: break~grader_flags: always_accept         | min                            | 1 | 0/70
      on_reject: break~grader_flags: always_accept         | min                            | 3 | 30/70
      on_reject: continue~grader_flags: sum                | min                            | 3 | 0/70
      on_reject: continue~grader_flags: always_accept avg  | min                            | 1 | 20/35
      on_reject: continue~grader_flags: always_accept      | sum accept_if_any_accepted     | 1 | 110/140
      grader_flags: min                                    | avg                            | 0 | 30/30
      """)
  void legacyGroupsAreScoredAsTheDefaultGraderWould(
      String secret, String flags, String wrong, String score) {
    TestPackage p =
        TestPackage.in(folder, "type: scoring")
            .tests("sample", 0)
            .tests("secret/a", 1, 2)
            .tests("secret/b", 3, 4)
            .file("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample")
            .file("data/secret/testdata.yaml", secret.replace('~', '\n'))
            .file("data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: " + flags)
            .file("data/secret/b/testdata.yaml", "accept_score: 40\ngrader_flags: " + flags);
    assertThat(p.score(TestPackage.wrongOn(wrong))).isEqualTo(score);
  }

  @Test
  void validatorsGetEachGroupsArgumentsAndConstants() {
    TestPackage p =
        TestPackage.in(folder, CURRENT + "constants: {most: 9}")
            .tests("secret/big", 9)
            .tests("secret/small", 2)
            .file("input_validators/in.ctd", "INT(1, 9)")
            .file(
                "input_validators/range.py",
                "import sys\nassert int(input()) <= int(sys.argv[1]) <= {{most}}\nexit(42)")
            .file("data/secret/test_group.yaml", "input_validator_args: ['{{most}}']")
            .file("data/secret/small/test_group.yaml", "input_validator_args: {range: ['2']}");
    GauntletCli.Outcome valid = p.run("s.py", TestPackage.RIGHT);
    assertThat(valid.exitCode()).isZero();
    assertThat(valid.err())
        .contains("in.ctd: warning: this input validator is not run: Checktestdata");
    GauntletCli.Outcome invalid = p.tests("secret/small", 3).run("s.py", TestPackage.RIGHT);
    assertThat(invalid.exitCode()).isEqualTo(2);
    assertThat(invalid.err()).contains("3.in", "range.py objects: AssertionError at range.py:2");
  }

  @Test
  void includedFilesJoinEverySolutionAndOtherLanguagesAreRefused() {
    TestPackage p =
        TestPackage.in(folder, CURRENT + "languages: [python3, java]")
            .tests("secret", 7)
            .file("include/python3/__main__.py", "import s\nprint(s.same(int(input())))")
            .file("include/default/answer.txt", "7");
    assertThat(p.verdict("s.py", "def same(n): return n")).startsWith("AC");
    assertThat(
            p.verdict(
                "S.java",
                "class S { public static void main(String[] a) throws Exception {"
                    + " new java.io.FileInputStream(\"answer.txt\").transferTo(System.out); System.out.flush(); } }"))
        .startsWith("AC");
    assertThat(p.verdict("s.c", "int main() {}"))
        .contains("CE", "cannot be solved in C, only in python3, java");
  }

  @Test
  void aHelperInALanguageThatIsNotAllowedDoesNotSpoilASolution() {
    TestPackage p = TestPackage.in(folder, "languages: [python3]").tests("secret", 7);
    p.gauntlet().write("s/echo.py", TestPackage.RIGHT);
    p.gauntlet().write("s/Tester.java", "class Tester {}");
    assertThat(p.gauntlet().run("judge", "p", "s").out()).contains("AC Accepted");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          type: multi-pass         | x                              | ''                   | type 'multi-pass' is not supported
      type: [submit-answer]    | x                              | ''                   | type 'submit-answer' is not supported
      allow_file_writing: true | x                              | ''                   | error: 'allow_file_writing' is not supported
      grading: {objective: min} | x                             | ''                   | error: 'objective: min' is not supported
      name: P                  | static_validator/v.py          | pass                 | static validation is not supported
      name: P                  | graders/g.py                   | pass                 | a custom grader is not supported
      name: P                  | data/secret/1.files/f          | ''                   | ('.files') is not supported
      name: P                  | data/secret/1.yaml             | args: [a]            | error: 'args' for the solution is not supported
      type: scoring            | data/secret/test_group.yaml    | max_score: unbounded | error: 'max_score: unbounded' is not supported
      type: scoring            | data/secret/testdata.yaml      | reject_score: 1      | a 'reject_score' other than 0 is not supported
      name: P                  | output_validator/run           | ''                   | and 'run' scripts are not supported
      name: P                  | output_validators/v.py         | pass                 | Add 'validation: custom'
      validation: custom       | x                              | ''                   | needs a checker
      type: interactive        | x                              | ''                   | needs exactly one interactor
      name: P                  | data/secret/test_group.yaml    | max_score: 5         | Add 'type: scoring'
      name: P                  | data/secret/testdata.yaml      | on_rejcet: break     | Did you mean 'on_reject'?
      validator_flags: float_tolerence 1 | x                    | ''                   | Did you mean 'float_tolerance'?
      '{problem_format_version: 2025-09, author: A}' | x        | ''                   | belongs to the legacy format
      """)
  void whatCannotBeJudgedFaithfullyIsRefusedByName(
      String yaml, String file, String text, String message) {
    GauntletCli.Outcome outcome =
        TestPackage.in(folder, yaml)
            .tests("secret", 1)
            .file(file, text)
            .run("s.py", TestPackage.RIGHT);
    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
  }

  private static List<String> missed(TestPackage p) {
    List<String> missed = new ArrayList<>();
    for (JsonNode finding :
        p.gauntlet().run("verify", "p", "--json").json().at("/problems/0/findings")) {
      if (finding.get("severity").asText().equals("error")) {
        missed.add(
            Path.of(finding.get("file").asText()).getFileName()
                + ": "
                + finding.get("message").asText());
      }
    }
    return missed;
  }

  @Test
  void verifyHoldsSubmissionsToTheRulesOfTheirVersionOnEveryTest() {
    TestPackage p =
        TestPackage.in(folder, TIMED)
            .tests("secret", 1, 2)
            .file("submissions/accepted/a.py", TestPackage.RIGHT)
            .file("submissions/accepted/old.py", "#!/usr/bin/python2\nprint input()")
            .file("submissions/odd_folder/any.py", "pass")
            .file("submissions/run_time_error/memory.py", "x = [1] * 10**12")
            .file("submissions/run_time_error/mixed.py", TestPackage.READS + "print(5 // (n - 2))")
            .file("submissions/wrong_answer/crashes.py", TestPackage.READS + "print(5 // (n - 2))");
    assertThat(missed(p))
        .singleElement()
        .asString()
        .startsWith("crashes.py: expected only AC or WA, but got RTE on secret/2");
    assertThat(p.gauntlet().run("verify", "p").out())
        .contains("old.py: warning: this file was not judged", "'odd_folder' promises no verdict");
    p.file("problem.yaml", CURRENT + TIMED);
    assertThat(missed(p))
        .hasSize(2)
        .anyMatch(finding -> finding.startsWith("mixed.py: expected only AC or RTE"));
  }

  @Test
  void submissionsYamlAddsRulesForSomeTestsScoresAndEntryPoints() {
    TestPackage p =
        TestPackage.in(folder, CURRENT + TIMED + "type: scoring")
            .tests("secret", 1, 2, 3, 4)
            .file("submissions/accepted/two/x.py", TestPackage.RIGHT)
            .file("submissions/accepted/two/y.py", "pass")
            .file("submissions/partial/half.py", TestPackage.wrongOn("3, 4"))
            .file("submissions/partial/late.py", TestPackage.wrongOn("1, 4"))
            .file("submissions/partial/most.py", TestPackage.wrongOn("4"))
            .file(
                "submissions/submissions.yaml",
                """
                accepted/two: {entrypoint: x.py}
                partial/*.py:
                  score: [40, 60]
                  secret/{1,2}: {permitted: [AC]}
                """);
    assertThat(missed(p))
        .hasSize(2)
        .contains("most.py: expected a score of 40 to 60, but got 75")
        .anyMatch(finding -> finding.startsWith("late.py: expected only AC in secret/{1,2}"));
  }

  @Test
  void verifyTriesTheCasesThatTestValidators() throws IOException {
    TestPackage p =
        TestPackage.in(folder, CURRENT + TIMED)
            .tests("secret", 1)
            .tests("invalid_output", 2)
            .tests("valid_output", 3)
            .file("input_validators/v.py", "exit(42 if input().isdigit() else 43)")
            .file("data/invalid_input/word.in", "x\n")
            .file("data/invalid_input/fine.in", "1\n")
            .file("data/invalid_output/2.out", "2")
            .file("data/valid_output/3.out", " 3");
    assertThat(missed(p))
        .containsExactly(
            "fine.in: no input validator rejects this input",
            "2.out: the checker accepts this output");
    p.gauntlet().run("verify", "p", "--junit", "report.xml");
    assertThat(JUnitReport.cases(folder.resolve("report.xml")))
        .filteredOn(line -> line.contains("misjudged-case"))
        .hasSize(2);
  }

  @Test
  void aPassFailPackageGivesNothingForFailingOnlyASample() {
    TestPackage p = TestPackage.in(folder, CURRENT + TIMED).tests("sample", 1).tests("secret", 2);
    assertThat(p.judge("s.py", TestPackage.wrongOn("1")).get("score").asDouble()).isZero();
    assertThat(p.judge("s.py", TestPackage.RIGHT).get("score").asDouble()).isEqualTo(100);
  }
}
