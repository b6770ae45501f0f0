package dev.gauntlet.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A small ICPC package in the folder "p", whose task is to print the number that it is given. */
public record TestPackage(GauntletCli gauntlet) {
  /** Prefers the system's Python, because a version manager's wrapper is slow to start. */
  public static final String PATH = "/usr/bin:" + System.getenv("PATH");

  public static final String READS = "n = int(input())\n";
  public static final String RIGHT = READS + "print(n)";

  public static TestPackage in(Path folder, String problemYaml) {
    return new TestPackage(GauntletCli.in(folder).with("PATH", PATH))
        .file("problem.yaml", problemYaml);
  }

  public TestPackage with(String variable, String value) {
    return new TestPackage(gauntlet.with(variable, value));
  }

  /** Skips the test unless this sandbox backend works here. */
  public TestPackage withSandbox(String backend) {
    return new TestPackage(gauntlet.withSandbox(backend));
  }

  public TestPackage file(String name, String text) {
    gauntlet.write("p/" + name, text);
    return this;
  }

  /** Writes one test for each number into a folder below data/. */
  public TestPackage tests(String folder, int... numbers) {
    for (int number : numbers) {
      file("data/" + folder + "/" + number + ".in", number + "\n");
      file("data/" + folder + "/" + number + ".ans", number + "\n");
    }
    return this;
  }

  /** Returns a Python solution that is wrong on only these numbers. */
  public static String wrongOn(String numbers) {
    return READS + "print(-1 if n in [" + numbers + "] else n)";
  }

  public GauntletCli.Outcome run(String file, String text, String... flags) {
    gauntlet.write(file, text);
    return gauntlet.run(
        Stream.concat(Stream.of("judge", "p", file), Stream.of(flags)).toArray(String[]::new));
  }

  public JsonNode judge(String file, String text) {
    GauntletCli.Outcome outcome = run(file, text, "--json", "--all");
    assertThat(outcome.out()).as(outcome.err()).isNotEmpty();
    return outcome.json().at("/results/0");
  }

  /** Judges a solution, and returns text such as "WA: its message". */
  public String verdict(String file, String text) {
    JsonNode result = judge(file, text);
    return result.get("verdict").asText() + ": " + result.get("message").asText();
  }

  /** Judges a Python solution, and returns text such as "30/100". */
  public String score(String python) {
    JsonNode result = judge("s.py", python);
    return result.get("score").asText() + "/" + result.get("maxScore").asText();
  }
}
