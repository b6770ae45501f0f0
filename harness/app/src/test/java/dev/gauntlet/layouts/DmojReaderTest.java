package dev.gauntlet.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.compare.Comparison;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.testing.LayoutFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DmojReaderTest {
  @TempDir Path folder;

  private Problem load(String yaml) throws IOException {
    LayoutFiles files = new LayoutFiles(folder);
    files.zip(
        "p/data.zip",
        "a.1.1.in",
        "a.1.1.out",
        "a.1.2.in",
        "a.1.2.out",
        "a.10.in",
        "a.10.out",
        "a.2.in",
        "a.2.out");
    files.write("p/t", "1\n");
    files.write("p/init.yml", yaml);
    return files.load(folder.resolve("p"));
  }

  @Test
  void casesAndBatchesBecomeGroupsWithTheSameScores() throws IOException {
    Problem problem =
        load(
            """
            archive: data.zip
            points: 5
            test_cases:
            - {in: t, out: t, points: 0}
            - {in: a.2.in, out: a.2.out}
            - {out: t}
            - {batched: [{in: t, out: t}, {in: t, out: t}], points: 20}
            - {batched: [{in: t, out: t}], points: 30, dependencies: [1]}
            - {batched: [{in: t, out: t}], points: 40, dependencies: [2]}
            """);
    assertThat(problem.groups())
        .extracting(Group::name, Group::score, Group::scoring, Group::requires)
        .containsExactly(
            tuple("case1", 0.0, Group.ScoringRule.PER_TEST, List.of()),
            tuple("cases2-3", 10.0, Group.ScoringRule.PER_TEST, List.of("case1")),
            tuple("batch1", 20.0, Group.ScoringRule.ALL_OR_NOTHING, List.of("case1")),
            tuple("batch2", 30.0, Group.ScoringRule.ALL_OR_NOTHING, List.of("case1", "batch1")),
            tuple(
                "batch3",
                40.0,
                Group.ScoringRule.ALL_OR_NOTHING,
                List.of("case1", "batch1", "batch2")));
    assertThat(problem.tests()).noneMatch(problem::lacksAnswer);
  }

  @Test
  void unlistedCasesAreFoundInTheArchive() throws IOException {
    Problem problem = load("archive: data.zip\ntest_cases: {case_points: [50, 20, 30]}\n");
    assertThat(problem.groups()).extracting(Group::score).containsExactly(50.0, 20.0, 30.0);
    assertThat(problem.tests())
        .extracting(test -> test.answer().orElseThrow().getFileName().toString())
        .containsExactly("a.1.1.out", "a.1.2.out", "a.2.out", "a.10.out");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          standard|1 a/2|/1   a //2|true
          standard|1 a/2|1 a 2|false
          standard|1 a/2|1/a/2|false
          standard|1 a/2|1 A/2|false
          identical|1 2|1  2|false
          {name: floats, args: {precision: 2}}|1000|1001|true
          {name: floatsabs, args: {precision: 2}}|1000|1001|false
          floatsrel|0|0.0000001|false
          """)
  void builtInCheckersDecideAsOnDmoj(String checker, String answer, String output, boolean right)
      throws IOException {
    CompareOptions options = load("test_cases: [{in: t, out: t}]\nchecker: " + checker).compare();
    assertThat(Comparison.compare(options, lines(answer), lines(output)).difference().isEmpty())
        .isEqualTo(right);
  }

  private static InputStream lines(String text) {
    return new ByteArrayInputStream((text.replace('/', '\n') + "\n").getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {generator: gen.cpp}|'generator' is not supported
          {interactive: {files: i.cpp}}|'interactive' is not supported
          {checker: check.py}|the checker 'check.py'
          {checker: {name: bridged, args: {files: c.cpp, type: coci}}}|the type 'coci'
          {test_cases: [{in: t, binary_data: true}]}|binary_data
          {test_cases: [{in: t, otu: t}]}|unknown key 'otu'
          {test_cases: [{in: gone}]}|no file 'gone'
          {test_cases: [{in: ../t}]}|not a path inside
          {test_cases: [{batched: [{in: t}], dependencies: [1]}]}|earlier batches
          {archive: data.zip, test_cases: {case_points: [1]}}|too short
          {archive: data.zip, test_cases: {input_format: '('}}|cannot read this pattern
          """)
  void whatCannotBeHonouredIsRefusedByName(String yaml, String message) {
    assertThatThrownBy(() -> load(yaml))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
