package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatCommandTest {
  private GauntletCli gauntlet;

  @BeforeEach
  void writeFiles(@TempDir Path folder) {
    gauntlet = GauntletCli.in(folder).withSumProblem();
    gauntlet.write("pair.txt", "a: int 1..999, b: int a..999\n");
    gauntlet.write("never.txt", "a: int 1..9\nrequire a > 9\n");
    gauntlet.write("good.in", "1 2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pair.txt", "boj9328"})
  void aSampleIsValidAndTheSameEachTime(String format) {
    String sample = gauntlet.run("format", "sample", format).out();
    gauntlet.write("sample.in", sample);
    var checked = gauntlet.run("format", "check", format, "sample.in");

    assertThat(checked.exitCode()).as("%s", checked).isZero();
    assertThat(gauntlet.run("format", "sample", format).out()).isEqualTo(sample);
  }

  @Test
  void eachOfSeveralSamplesNamesTheSeedThatGivesItAlone() {
    String second = gauntlet.run("format", "sample", "pair.txt", "--seed=8").out();
    assertThat(gauntlet.run("format", "sample", "pair.txt", "--seed=7", "--count=2").out())
        .startsWith("--- seed 7\n")
        .endsWith("--- seed 8\n" + second);
  }

  @Test
  void everyFileIsCheckedAndOneInvalidFileFails() {
    gauntlet.write("bad.in", "5 4\n");
    gauntlet.write("notepad.in", "\uFEFF1 2\r\n");
    gauntlet.write("powershell.in", "1 2\r\n".getBytes(UTF_16));

    var checked =
        gauntlet.run("format", "check", "pair.txt", "bad.in", "notepad.in", "powershell.in");

    assertThat(checked.exitCode()).isEqualTo(1);
    assertThat(checked.out())
        .contains(
            "bad.in:1:3: invalid: b is 4, below the minimum a = 5",
            "notepad.in: valid",
            "powershell.in: valid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "format                           | sample",
        "format smaple pair.txt           | Did you mean 'sample'?",
        "format sample pairs.txt          | pair.txt'?",
        "format sample sum                | sum declares no input format",
        "format sample never.txt          | no valid input was found for seed 1",
        "format sample pair.txt --size=2  | --size must be from 0 to 1",
        "format sample pair.txt --count=0 | --count must be 1 or more",
        "format check pair.txt            | FILE",
        "format check pair.txt god.in     | good.in'?",
        "format check pair.txt problems   | this is a folder"
      })
  void wrongUsageNamesItsCause(String command, String message) {
    var refused = gauntlet.run(command.split(" "));
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains(message);
  }

  @Test
  void aSubcommandHasItsOwnHelp() {
    assertThat(gauntlet.run("format", "sample", "--help").out()).contains("--seed");
  }
}
