package dev.gauntlet.problem.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read from a problem's folder, and what is said about the rest. No process is started. */
class ProblemLoaderTest {
  private static final Charset CP949 = Charset.forName("x-windows-949");

  @TempDir Path folder;

  @BeforeEach
  void writeTheSmallestProblem() throws IOException {
    write("problem.yaml", "");
  }

  private void write(String name, String text) throws IOException {
    write(name, text, UTF_8);
  }

  private void write(String name, String text, Charset charset) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text, charset);
  }

  private void writeTests(String... names) throws IOException {
    for (String name : names) {
      write("data/" + name + ".in", "1");
      write("data/" + name + ".ans", "1");
    }
  }

  private Problem load() {
    return ProblemLoader.load(folder);
  }

  /** Each test as its name and the name of its answer file. */
  private List<String> tests() {
    return load().groups().stream()
        .flatMap(group -> group.tests().stream())
        .map(
            test ->
                test.name() + " " + ((TestSpec.Stored) test).answer().orElseThrow().getFileName())
        .toList();
  }

  private String warnings() {
    return load().rules().warnings().stream()
        .map(warning -> warning.render("warning"))
        .collect(Collectors.joining("\n"));
  }

  @Test
  void extensionsMatchInAnyLetterCaseAndAnOutFileIsAnAnswer() throws IOException {
    for (String name :
        List.of("1.in", "1.Ans", "2.IN", "2.ANS", "3.in", "3.out", "A.in", "a.ans")) {
      write("data/secret/" + name, "1");
    }
    assertThat(tests())
        .containsExactly("secret/1 1.Ans", "secret/2 2.ANS", "secret/3 3.out", "secret/A a.ans");
    assertThat(warnings()).isEmpty();
    write("right.py", "");
    write("tests.yaml", "reference: right.py");
    assertThat(warnings()).contains("in place of the reference's output: secret/3.out");
    write("data/secret/1.ans", "2");
    assertThatThrownBy(this::load).hasMessageContaining("both belong to 1.in");
  }

  @Test
  void namesThatDifferOnlyInLetterCaseKeepTheirOwnAnswers() throws IOException {
    writeTests("secret/a", "secret/A");
    assertThat(tests()).containsExactly("secret/A A.ans", "secret/a a.ans");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "secret/1.out",
        "secret/2.out",
        "secret/2.in.txt",
        "secret/input2.txt",
        "secret/02",
        "secret/.2.in",
        "secret/testdata.yml",
        "secret/empty/test_group.yaml",
        "old/1.in",
        "old/1.ans"
      })
  void aFileThatLooksNeededIsNamedWhenItIsLeftOut(String name) throws IOException {
    writeTests("secret/1");
    write("data/" + name, "");
    assertThat(tests()).containsExactly("secret/1 1.ans");
    assertThat(warnings()).contains("left out", ": " + name);
  }

  @Test
  void theFormatsOwnExtraFilesGetNoWarning() throws IOException {
    write("problem.yaml", "problem_format_version: 2025-09");
    writeTests("sample/1", "secret/1", "invalid_output/1");
    for (String name :
        List.of(
            "sample/1.out",
            "sample/1.in.statement",
            "secret/1.yaml",
            "secret/1.desc",
            "secret/1.png",
            "secret/._1.in",
            "secret/test_group.yaml",
            "invalid_output/1.out",
            "README.txt",
            ".DS_Store",
            "gen.py")) {
      write("data/" + name, "");
    }
    assertThat(warnings()).isEmpty();
  }

  @Test
  void aProblemWithNoSecretFolderKeepsAllItsTestsEvenAfterOneIsSaved() throws IOException {
    writeTests("sample/1", "big/1", "2", "secret/saved-0123abcd");
    assertThat(tests()).hasSize(4);
    assertThat(warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "special_compare='sum_cmp', checker 'sum_cmp'",
        "special_run = talk, interactor 'talk'"
      })
  void aProgramThatOnlyDomjudgeHasIsRefused(String line, String message) throws IOException {
    writeTests("secret/1");
    write("domjudge-problem.ini", "timelimit='2'\r\nspecial_compare=''\r\nspecial_run=run\r\n");
    assertThat(load().limits().timeMs()).isEqualTo(2000);
    write("domjudge-problem.ini", line);
    assertThatThrownBy(this::load).hasMessageContaining(message);
    write("check.py", "");
    write("tests.yaml", "interactor: check.py");
    assertThat(load().interactive()).isTrue();
  }

  @Test
  void aCheckerThatNothingNamesGetsAWarning() throws IOException {
    writeTests("secret/1");
    write("checker.cpp", "");
    assertThat(warnings()).contains("checker.cpp: warning: this looks like a checker");
    write("Tests.yaml", "checker: checker.cpp");
    assertThatThrownBy(this::load).hasMessageContaining("Tests.yaml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "test_group.yaml | max_score: %d~require_pass: [%s]",
        "test_group.yaml | scoring: {score: %d, require_pass: [%s]}",
        "testdata.yaml | scoring: {score: %d, aggregation: pass-fail, require_pass: [%s]}"
      })
  void requirementsAreTransitiveInTheCurrentAndTheDraftForm(String file, String form)
      throws IOException {
    write("problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring");
    writeTests("secret/a/1", "secret/b/1", "secret/c/1");
    String settings = form.replace('~', '\n');
    write("data/secret/a/" + file, settings.formatted(20, ""));
    write("data/secret/b/" + file, settings.formatted(30, "secret/a"));
    write("data/secret/c/" + file, settings.formatted(50, "secret/b"));
    assertThat(load().groups()).extracting(Group::score).containsExactly(20.0, 30.0, 50.0);
    assertThat(load().groups().get(2).requires()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void groupsShareARangeThatTheyInherit() throws IOException {
    write("problem.yaml", "type: scoring\nvalidation: custom score");
    write("output_validators/v.py", "");
    write("data/testdata.yaml", "range: 0 100\ngrader_flags: ignore_sample");
    writeTests("secret/a/1", "secret/b/1");
    assertThat(load().groups()).extracting(Group::score).containsExactly(50.0, 50.0);
    write("data/secret/a/testdata.yaml", "range: 0 30");
    assertThat(load().groups()).extracting(Group::score).containsExactly(30.0, 70.0);
    assertThat(load().groups()).extracting(Group::fullTestScore).containsExactly(30.0, 70.0);
  }

  @Test
  void noErrorsIsTheOldNameOfWorstError() throws IOException {
    write("problem.yaml", "type: scoring");
    writeTests("secret/a/1");
    write("data/secret/a/testdata.yaml", "accept_score: 100\ngrader_flags: worst_error min");
    List<Group> expected = load().groups();
    write(
        "data/secret/a/testdata.yaml",
        "accept_score: 100\ngrader_flags: always_accept no_errors min");
    assertThat(load().groups()).isEqualTo(expected);
  }

  @Test
  void aPatternThatMatchesNoTestGetsAWarning() throws IOException {
    writeTests("secret/1", "secret/2");
    write("submissions/accepted/a.py", "");
    write(
        "submissions/submissions.yaml",
        "accepted/a.py:\n  'secret/{ 2 }': {required: [AC]}\n  secret/3: {permitted: [AC]}");
    assertThat(warnings()).containsOnlyOnce("matches no test").contains("'secret/3'");
  }

  @Test
  void everyGuessAtAnEncodingIsReportedUntilOneIsDeclared() throws IOException {
    write("problem.yaml", "name: 가능", CP949);
    writeTests("secret/1");
    write("data/secret/1.ans", "가능", CP949);
    assertThat(load().name()).isEqualTo("가능");
    assertThat(load().rules().encoding()).contains(CP949);
    assertThat(warnings())
        .contains("problem.yaml: warning", "1.ans: warning", "CP949", "'encoding:'");
    write("problem.yaml", "name: Conceição", ISO_8859_1);
    write("tests.yaml", "encoding: latin1");
    assertThat(load().name()).isEqualTo("Conceição");
    assertThat(load().rules().encoding()).contains(ISO_8859_1);
    assertThat(warnings()).isEmpty();
  }

  @Test
  void aLargeUnicodeFileIsNotTakenForAnotherEncoding() throws IOException {
    writeTests("secret/1");
    write("data/secret/1.ans", "가능 \n".repeat(10_000).substring(1));
    assertThat(warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"limits:\n  memory:\u00a0512", "limits:\n\u00a0\u00a0memory: 512"})
  void aNoBreakSpaceThatChangesTheStructureIsNamed(String yaml) throws IOException {
    write("problem.yaml", yaml);
    assertThatThrownBy(this::load).hasMessageContaining("no-break space");
  }
}
