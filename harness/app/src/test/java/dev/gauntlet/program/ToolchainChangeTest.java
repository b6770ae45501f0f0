package dev.gauntlet.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.TestPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that a program produced may outlive a change to its language's flags or tools. */
class ToolchainChangeTest {
  private static final String PRINTS_N = "#include <stdio.h>\nint main() { printf(\"%d\\n\", N); }";

  @TempDir Path folder;
  private GauntletCli gauntlet;

  @BeforeEach
  void useOwnLanguages() {
    gauntlet =
        GauntletCli.in(folder)
            .with("PATH", TestPackage.PATH)
            .with("GAUNTLET_LANGUAGES", folder.resolve("languages.yaml").toString());
    gauntlet.write("p/problem.yaml", "limits: {time_limit: 5}");
  }

  private void defineN(int value) {
    gauntlet.write(
        "languages.yaml", "c: {compile: [gcc, -DN=" + value + ", -o, .program, '{files}']}");
  }

  @Test
  void inputsAndAnswersFollowTheFlags() {
    gauntlet.write("p/generators/gen.c", PRINTS_N);
    gauntlet.write("p/ref.c", PRINTS_N);
    gauntlet.write("p/data/secret/fixed.in", "0\n");
    gauntlet.write("p/tests.yaml", "reference: ref.c\ngroups: [{name: secret, tests: [gen]}]");
    for (int n = 1; n <= 2; n++) {
      defineN(n);
      assertThat(gauntlet.run("show", "p", "secret/gen", "--input").out()).isEqualTo(n + "\n");
      assertThat(gauntlet.run("show", "p", "secret/fixed", "--answer").out()).isEqualTo(n + "\n");
    }
  }

  @Test
  void validationFollowsTheFlags() {
    gauntlet.write("p/input_validators/v.c", "int main() { return N; }");
    gauntlet.write("p/data/secret/1.in", "0\n");
    gauntlet.write("p/data/secret/1.ans", "42\n");
    gauntlet.write("s.c", PRINTS_N);
    defineN(42);
    assertThat(gauntlet.run("judge", "p", "s.c").exitCode()).isZero();
    defineN(43);
    assertThat(gauntlet.run("judge", "p", "s.c").err()).contains("v.c objects");
  }

  @Test
  void aStoredGradeDoesNotOutliveAnUpgradeOfItsTool() throws IOException {
    Path tool = Files.copy(Path.of("/bin/cat"), folder.resolve("cat"));
    gauntlet.write(
        "languages.yaml", "text: {extensions: [.text], run: ['" + tool + "', '{main}']}");
    gauntlet.write("p/data/secret/1.in", "0\n");
    gauntlet.write("p/data/secret/1.ans", "1\n");
    gauntlet.write("class/ann.text", "1\n");
    gauntlet.write("class/bob.text", "1 \n");
    gauntlet.run("grade", "p", "class", "--out", "out");
    assertThat(folder.resolve("out/grades.csv")).content().contains(",AC,").doesNotContain(",WA,");

    Files.write(tool, Files.readAllBytes(Path.of("/bin/true")));
    gauntlet.run("grade", "p", "class", "--out", "out");
    assertThat(folder.resolve("out/grades.csv")).content().contains(",WA,").doesNotContain(",AC,");
  }
}
