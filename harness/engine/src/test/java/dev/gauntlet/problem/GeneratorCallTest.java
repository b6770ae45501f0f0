package dev.gauntlet.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorCallTest {
  @ParameterizedTest
  @CsvSource({
    "n=5, n=5 seed=7",
    "-n 5, -n 5 seed=7",
    "--n=5, --n=5 seed=7",
    "10 -5, 10 -5 seed=7",
    "-n 5 --sorted, -n 5 seed=7 --sorted",
    "10 -a -n10, 10 seed=7 -a -n10",
    "{seed} --sorted, 7 --sorted"
  })
  void theSeedIsNeverTheValueOfAFlag(String given, String passed) {
    GeneratorCall call = new GeneratorCall("gen.cpp", List.of(given.split(" ")));
    assertThat(String.join(" ", call.arguments(7))).isEqualTo(passed);
    assertThat(call).hasToString("gen " + given);
  }
}
