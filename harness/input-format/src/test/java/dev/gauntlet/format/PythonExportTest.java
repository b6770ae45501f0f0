package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.RequiresTools;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

@RequiresTools("python3")
class PythonExportTest {
  private static final String DAMAGE = "0 1-9\n.#ab";

  /** Runs the validator on every input in one process, and prints 1 for each that it accepts. */
  private static final String DRIVER =
      """
      import io, sys
      program, *inputs = sys.stdin.buffer.read().split(b'\\0')
      program = compile(program, 'validator', 'exec')
      for one in inputs:
          sys.stdin = io.TextIOWrapper(io.BytesIO(one))
          try:
              exec(program, {})
          except SystemExit as end:
              print(int(end.code == 42), end='')
      """;

  @Test
  void theExportedValidatorAgreesWithGauntletsOwnOnValidAndDamagedInputs() throws Exception {
    Random random = new Random(1);
    for (String declaration : Formats.ALL) {
      InputFormat format = Formats.parse(declaration);
      List<String> inputs = new ArrayList<>();
      for (int seed = 0; seed < 20; seed++) {
        String valid = Formats.text(format.generate(seed, 0.15).orElse(new byte[] {'\n'}));
        inputs.add(valid);
        for (int i = 0; i < 12; i++) {
          int at = random.nextInt(valid.length());
          String put = i % 3 == 0 ? "" : "" + DAMAGE.charAt(random.nextInt(DAMAGE.length()));
          inputs.add(valid.substring(0, at) + put + valid.substring(i % 3 == 1 ? at : at + 1));
        }
      }
      Process python =
          new ProcessBuilder("python3", "-c", DRIVER)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (OutputStream in = python.getOutputStream()) {
        in.write(Formats.bytes(format.asPython("") + "\0" + String.join("\0", inputs)));
      }
      String said = Formats.text(python.getInputStream().readAllBytes());
      assertThat(said).as(declaration).hasSize(inputs.size()).contains("0", "1");
      for (int i = 0; i < inputs.size(); i++) {
        String own = Formats.verdict(format, Formats.bytes(inputs.get(i)));
        assertThat(said.charAt(i) == '1')
            .as("%s%n%s%n%s", declaration, inputs.get(i), own)
            .isEqualTo(own.equals("valid"));
      }
    }
  }
}
