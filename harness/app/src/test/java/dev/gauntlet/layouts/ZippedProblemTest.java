package dev.gauntlet.layouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.zip.SizeBudget;
import dev.gauntlet.problem.zip.ZipUnpacker;
import dev.gauntlet.stress.SavedTests;
import dev.gauntlet.testing.LayoutFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZippedProblemTest {
  @TempDir Path folder;
  private LayoutFiles files;

  @BeforeEach
  void startInTheFolder() {
    files = new LayoutFiles(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "1.in;1.out, secret/1",
    "example/tests/1.in;example/tests/1.out;__MACOSX/example/._1.in, secret/1",
    "a/problem.yaml=name: A;a/data/secret/x.in;a/data/secret/x.ans, secret/x",
    "'t;init.yml=test_cases: [{in: t, out: t}]', case1/1"
  })
  void aZipHoldsAnyLayout(String entries, String test) throws IOException {
    Problem problem = files.load(files.zip("Sum.ZIP", entries.split(";")));
    assertThat(problem.id()).isEqualTo("Sum");
    assertThat(problem.tests()).extracting(TestSpec::name).containsExactly(test);
    assertThatThrownBy(() -> SavedTests.requireWritable(problem)).hasMessageContaining("in a zip");
  }

  @Test
  void aTestThatTheCacheLostIsUnpackedAgain() throws IOException {
    Path zip = files.zip("p.zip", "1.in", "1.out", "2.in", "2.out");
    Files.delete(files.load(zip).folder().resolve("2.in"));
    assertThat(files.load(zip).tests()).hasSize(2);
  }

  @Test
  void aBadZipIsRefused() {
    assertThatThrownBy(() -> files.load(files.zip("a.zip", "1.in", "../../1.out")))
        .hasMessageContaining("leads out");
    assertThatThrownBy(() -> files.load(files.write("b.zip", "text")))
        .hasMessageContaining("cannot unpack");
    assertThatThrownBy(() -> files.load(files.zip("c.zip", "a/problem.yaml", "b/problem.yaml")))
        .hasMessageContaining("no problem, or several");
    assertThatThrownBy(
            () ->
                new ZipUnpacker(files.zip("d.zip", "1.in", "1.out"), "")
                    .unpack(folder.resolve("d"), new SizeBudget("d.zip", 2, 3), names -> ""))
        .hasMessageContaining("over the limit of 3 bytes");
    assertThat(folder.resolve("d")).doesNotExist();
  }
}
