package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.RequiresTools;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

@RequiresTools("python3")
class PythonExportTest {
  private static final String DAMAGE = "0 1-9\n.#ab";

  /**
   * Runs every validator on its inputs in one process. It prints a line for each validator, with 1
   * for an input that is accepted and 0 for one that is not.
   */
  private static final String DRIVER =
      """
      import io, sys
      for job in sys.stdin.buffer.read().split(b'\\1'):
          program, *inputs = job.split(b'\\0')
          program = compile(program, 'validator', 'exec')
          for one in inputs:
              sys.stdin = io.TextIOWrapper(io.BytesIO(one))
              try:
                  exec(program, {})
              except SystemExit as end:
                  print(int(end.code == 42), end='')
          print()
      """;

  private record Job(String declaration, InputFormat format, List<String> inputs) {
    String text() {
      return format.asPython("") + "\0" + String.join("\0", inputs);
    }
  }

  @Test
  void theExportedValidatorAgreesWithGauntletsOwnOnValidAndDamagedInputs() throws IOException {
    Random random = new Random(1);
    List<Job> jobs = Formats.ALL.stream().map(declaration -> job(declaration, random)).toList();

    List<String> answers = runInPython(jobs);

    assertThat(answers).hasSameSizeAs(jobs);
    for (int j = 0; j < jobs.size(); j++) {
      Job job = jobs.get(j);
      String said = answers.get(j);
      assertThat(said).as(job.declaration()).hasSize(job.inputs().size()).contains("0", "1");
      for (int i = 0; i < said.length(); i++) {
        String own = Formats.verdict(job.format(), Formats.bytes(job.inputs().get(i)));
        assertThat(said.charAt(i) == '1')
            .as("%s%n%s%n%s", job.declaration(), job.inputs().get(i), own)
            .isEqualTo(own.equals("valid"));
      }
    }
  }

  private static Job job(String declaration, Random random) {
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
    return new Job(declaration, format, inputs);
  }

  private static List<String> runInPython(List<Job> jobs) throws IOException {
    Process python =
        new ProcessBuilder("python3", "-c", DRIVER)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (OutputStream in = python.getOutputStream()) {
      in.write(Formats.bytes(String.join("\1", jobs.stream().map(Job::text).toList())));
    }
    return Formats.text(python.getInputStream().readAllBytes()).lines().toList();
  }
}
