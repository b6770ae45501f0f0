package dev.gauntlet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A problem with generated tests, one right solution and one wrong solution. */
final class RightAndWrong {
  static final String[] JUDGE = {"judge", "sum", "Right.java", "Wrong.java", "--time-limit=5s"};

  private RightAndWrong() {}

  /** Writes the files, and returns a command line whose cache is the subfolder "cache". */
  static GauntletCli writeTo(Path folder) throws IOException {
    Path cache = Files.createDirectory(folder.resolve("cache"));
    GauntletCli gauntlet = GauntletCli.in(folder).with("GAUNTLET_CACHE", cache.toString());
    gauntlet.write("problems/sum/problem.yaml", "name: Sum\n");
    gauntlet.write(
        "problems/sum/tests.yaml",
        "reference: Sum.java\ngroups: [{name: all, tests: [{generate: Pair 1, count: 4}, Pair 900000]}]");
    gauntlet.write("problems/sum/Sum.java", GauntletCli.solution("System.out.println(a + b);"));
    gauntlet.write(
        "problems/sum/generators/Pair.java",
        "class Pair { public static void main(String[] args) {"
            + " System.out.println(args[1].substring(5, 9) + \" \".repeat(Integer.parseInt(args[0])) + 1); }}");
    gauntlet.write(
        "Right.java", GauntletCli.solution("Thread.sleep(30); System.out.println(b + a);"));
    gauntlet.write("Wrong.java", GauntletCli.solution("System.out.println(a - b);"));
    return gauntlet;
  }

  static void assertRightResults(Outcome outcome) {
    assertThat(outcome.out())
        .as("%s", outcome)
        .containsSubsequence("AC Accepted", "WA Wrong answer on all/Pair-1 ");
    assertThat(outcome.exitCode()).isEqualTo(1);
  }

  /** A verdict may be missing or JE, but it may not be false. */
  static void assertNoWrongVerdict(Outcome outcome) {
    String[] reports = outcome.out().split("Wrong.java on", -1);
    assertThat(reports[0]).doesNotContainPattern("(?m)^(WA|RTE|TLE|MLE|OLE|CE) ");
    if (reports.length > 1) {
      assertThat(reports[1]).doesNotContainPattern("(?m)^(AC|RTE|TLE|MLE|OLE|CE) ");
    }
  }
}
