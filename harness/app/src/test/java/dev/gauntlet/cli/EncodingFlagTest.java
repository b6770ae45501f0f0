package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The word "Conceição" in Windows-1252 is also valid CP949, so the guess misreads it. */
class EncodingFlagTest {
  private static final Charset WESTERN = Charset.forName("windows-1252");

  @TempDir Path folder;
  private GauntletCli gauntlet;

  @BeforeEach
  void setUp() {
    gauntlet = GauntletCli.in(folder);
    gauntlet.write("problems/name/problem.yaml", "name: Name\n");
    gauntlet.write("problems/name/data/secret/1.in", "1 2\n");
    gauntlet.write("problems/name/data/secret/1.ans", "Conceição\n");
    String source = GauntletCli.solution("System.out.println(\"Conceição\");");
    gauntlet.write("class/1.java", source.getBytes(WESTERN));
  }

  @Test
  void judgeNamesItsGuessAndObeysTheFlag() {
    var guessed = gauntlet.run("judge", "name", "class/1.java");
    assertThat(guessed.exitCode()).isOne();
    assertThat(guessed.err()).contains("1.java", "CP949", "--encoding");

    var declared = gauntlet.run("judge", "name", "class/1.java", "--encoding", "cp1252");
    assertThat(declared.exitCode()).as(declared.out()).isZero();
    assertThat(declared.err()).doesNotContain("--encoding");
  }

  @Test
  void gradeUsesTheFlagForTheGradebookAndTheSources() throws IOException {
    gauntlet.write("book.csv", "id,name,grade\n1,Conceição,7\n".getBytes(WESTERN));

    var run =
        gauntlet.run(
            "grade", "name", "class", "--out=out", "--gradebook=book.csv", "--encoding=cp1252");

    assertThat(Files.readString(folder.resolve("out/gradebook.csv"))).contains("1,Conceição,100");
    assertThat(run.err()).contains("1 Conceição (7 -> 100)").doesNotContain("--encoding");
  }

  @Test
  void anUnknownEncodingIsExplained() {
    var run = gauntlet.run("judge", "name", "class/1.java", "--encoding", "klingon");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("unknown encoding 'klingon'", "windows-1252");
  }
}
