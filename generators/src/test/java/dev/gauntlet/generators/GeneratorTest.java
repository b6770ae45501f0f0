package dev.gauntlet.generators;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  private static final Generator ECHO =
      (parameters, rng, out) ->
          out.line(
              parameters.integer("n"),
              parameters.longInteger("max", 7),
              Output.fixed(parameters.decimal("walls", 0.5), 2),
              parameters.choice("exit", "open", "sealed"));

  @Test
  void parametersHaveDefaults() {
    assertThat(run("n=3", ECHO)).isEqualTo("3 7 0.50 open\n");
    assertThat(run("exit=sealed walls=.25 max=10000000000 n=-3", ECHO))
        .isEqualTo("-3 10000000000 0.25 sealed\n");
  }

  @Test
  void aBareNumberIsTheSeed() {
    Generator draw = (parameters, rng, out) -> out.line(rng.between(0, 1_000_000));
    assertThat(run("42", draw))
        .isEqualTo(run("seed=42", draw))
        .isEqualTo(new Rng(42).between(0, 1_000_000) + "\n")
        .isNotEqualTo(run("-42", draw));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          m=3             | the parameter 'n' is missing: add n=...; given: {m=3}
          n=3 wals=0.1    | unknown parameter 'wals': this generator reads seed, n, max, walls, exit
          n=three         | n=three must be a whole number
          n=              | n= must be a whole number
          n=3000000000    | must be a whole number that fits in 32 bits
          n=3 walls=NaN   | walls=NaN must be a number such as 0.25
          n=3 walls=1e999 | must be a number that fits in a double
          n=3 exit=shut   | exit=shut must be one of open, sealed
          n=3 n=4         | 'n' is given twice
          n=3 1 seed=2    | 'seed' is given twice
          n=3 seed=x      | seed=x must be a whole number
          n=3 big         | cannot read the argument 'big'
          n=3 =4          | cannot read the argument '=4'
          """)
  void aBadCallIsExplained(String call, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run(call, ECHO))
        .withMessageContaining(message);
  }

  @Test
  void fieldsAreSpreadAndSeparatedByOneSpace() {
    Generator mixed =
        (parameters, rng, out) -> {
          out.line(new int[0], new int[] {1, 2}, new long[] {3}, List.of("열쇠", 'x'));
          out.line();
          out.line(new char[] {'a', 'b'});
          out.grid(new Grid(2, 3, '.'));
          out.edges(List.of(new Edge(1, 2)));
          out.weightedEdges(List.of(new Edge(2, 3, -4)));
        };
    assertThat(run("1", mixed)).isEqualTo("1 2 3 열쇠 x\n\nab\n...\n...\n1 2\n2 3 -4\n");
  }

  @Test
  void aLineLongerThanTheBufferArrivesWhole() {
    assertThat(run("1", (parameters, rng, out) -> out.line(new int[100_000])))
        .isEqualTo("0 ".repeat(99_999) + "0\n");
  }

  @Test
  void fieldsThatWouldVaryBetweenRunsOrJdksAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run("1", (parameters, rng, out) -> out.line(0.1)))
        .withMessageContaining("Output.fixed");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run("1", (parameters, rng, out) -> out.line(new boolean[1])))
        .withMessageContaining("boolean[]");
  }

  /** The stream is new each time and buffered, so a stale or unflushed one would show. */
  private static String run(String call, Generator generator) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream original = System.out;
    System.setOut(new PrintStream(new BufferedOutputStream(bytes), false, UTF_8));
    try {
      Generator.run(call.split(" "), generator);
    } finally {
      System.setOut(original);
    }
    return bytes.toString(UTF_8);
  }
}
