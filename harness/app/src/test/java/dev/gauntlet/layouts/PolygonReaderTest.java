package dev.gauntlet.layouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.LayoutFiles;
import dev.gauntlet.testing.RequiresTools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonReaderTest {
  @TempDir Path folder;

  private Problem load(String xml) {
    LayoutFiles files = new LayoutFiles(folder);
    files.write("p/files/check.cpp", "int main() { quitp(ans.readInt()); }");
    files.write("p/files/plain.cpp", "int main() { ans.readInt(); }");
    files.write("p/files/check.pas", "begin end.");
    return files.load(files.polygon(xml));
  }

  @Test
  void limitsGroupsAndDependenciesAreRead() {
    Problem problem = load(LayoutFiles.POLYGON);
    assertThat(problem.name()).isEqualTo("Echo");
    assertThat(problem.limits())
        .extracting(Limits::timeMs, Limits::memoryMb)
        .containsExactly(2500L, 512L);
    assertThat(problem.groups())
        .extracting(Group::name, Group::score, Group::scoring, Group::requires)
        .containsExactly(
            tuple("sample", 0.0, Group.ScoringRule.PER_TEST, List.of()),
            tuple("small", 30.0, Group.ScoringRule.ALL_OR_NOTHING, List.of("sample")),
            tuple("large-04", 20.0, Group.ScoringRule.PER_TEST, List.of("small", "sample")),
            tuple("large-05", 50.0, Group.ScoringRule.PER_TEST, List.of("small", "sample")));
    assertThat(problem.rules().settingsOf(problem.tests().get(1)).forValidators())
        .containsExactly("--testset", "tests", "--group", "small");
    assertThat(problem.stress())
        .extracting(call -> call.at(new double[0]).describe(7))
        .containsExactly("gen 4 seed=7", "gen 5 seed=7");
  }

  @Test
  void withNoPointsItPassesOrFails() {
    assertThat(load(LayoutFiles.POLYGON.replaceAll(" points=\"[0-9.]+\"", "")).groups())
        .extracting(Group::name, Group::score)
        .containsExactly(tuple("sample", 0.0), tuple("secret", 100.0));
  }

  @Test
  void storedTestsWithGapsInTheirNumbersAreTakenInOrder() {
    for (String number : List.of("02", "04", "10", "11")) {
      new LayoutFiles(folder).write("p/tests/" + number, "1\n");
    }
    Problem problem = load(LayoutFiles.POLYGON.replaceAll("cmd=\"[^\"]*\"", ""));
    assertThat(problem.tests()).extracting(TestSpec::name).contains("small/04", "large-11/11");
    assertThat(problem.rules().warnings()).singleElement().asString().contains("gaps");
  }

  @Test
  void aCheckersPointsCanBePercentages() {
    String xml =
        LayoutFiles.POLYGON
            .replace("run-count=\"1\"", "treat-points-from-checker-as-percent=\"true\"")
            .replace("<assets>", "<assets><checker><source path='files/check.cpp'/></checker>");
    assertThat(load(xml).rules().checking().orElseThrow().checkers().get(0).maxPoints())
        .contains(100.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          input-file=""|input-file="in.txt"|input-file="in.txt" is not supported
          run-count="1"|run-count="2"|run-count
          cmd="gen 2"|cmd="gen 2" from-file="2"|from-file
          cmd="gen 2"|cmd="other 2"|the generator 'other'
          cmd="gen 2"|description=""|tests/02
          <test-count>5|<test-count>6|counts 6 tests
          >2500<|>2.5 s<|'time-limit' must be
          tests/%02d<|tests/%s<|not a pattern
          tests/%02d<|../%02d<|not a path inside
          complete-group|best-test|the points policy 'best-test'
          <dependency group="0"/>|<dependency group="large"/>|depends on itself
          <dependency group="0"/>|<dependency group="9"/>|no group '9'
          <problem |<!DOCTYPE problem [<!ENTITY e SYSTEM "tests/01">]><problem |DOCTYPE
          <assets>|<assets><checker><source path="files/check.pas"/></checker>|language of the checker
          <assets>|<assets><checker><source path="files/check.cpp"/></checker>|quitp
          <assets>|<assets><interactor><source path="files/plain.cpp"/></interactor>|missing answers
          <files>|<files><resources><file path="g.cpp"><assets><asset name="solution"/></assets></file></resources>|the grader g.cpp
          """)
  @RequiresTools({"g++", "python3"})
  void whatCannotBeHonouredIsRefusedByName(String from, String to, String message) {
    assertThatThrownBy(() -> load(LayoutFiles.POLYGON.replace(from, to)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void absentTestsAreGeneratedWithExactlyTheirArgumentsAndCanBeExported() {
    load(LayoutFiles.POLYGON);
    new LayoutFiles(folder).write("p/solutions/NotListed.java", "");
    assertThat(GauntletCli.in(folder).run("export", "p", "--out", "icpc").exitCode()).isZero();
    Problem exported = ProblemLoader.load(folder.resolve("icpc"));
    assertThat(exported.tests())
        .extracting(test -> Files.readString(test.answer().orElseThrow()))
        .containsExactly("1\n", "2\n", "3\n", "4\n", "5\n");
    assertThat(exported.rules().solutions().submissions()).hasSize(1);
    assertThat(exported.groups()).extracting(Group::score).containsExactly(0.0, 30.0, 20.0, 50.0);
  }
}
