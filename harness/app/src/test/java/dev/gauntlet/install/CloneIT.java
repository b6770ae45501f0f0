package dev.gauntlet.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Installation;
import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.JUnitReport;
import dev.gauntlet.testing.RequiresTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests a fresh clone of these sources, which the README's first command builds with the real
 * Maven.
 */
@RequiresTools("git")
class CloneIT {
  private static final String GIT = "git -c user.name=Jane -c user.email=jane@example.com ";

  @TempDir static Path folder;
  private static Path clone;
  private static ExternalCommand user;
  private static List<String> readme;
  private static Outcome first;

  @BeforeAll
  static void cloneAndFollowTheReadme() throws IOException {
    Path origin = Files.createDirectory(folder.resolve("origin"));
    clone = folder.resolve("내 클론 (it's 100% $new)");
    ExternalCommand.in(origin)
        .output(
            "sh",
            "-ec",
            "tar cf - -C \"$0\" --exclude target --exclude .git . | tar xf - --no-same-owner\n"
                + "git init -q && git add -A && "
                + GIT
                + "commit -qm all\n"
                + "git clone -q \"file://$PWD\" \"$1\"",
            GauntletCli.HOME,
            clone);
    readme =
        Pattern.compile("(?s)```sh\n(.*?)```")
            .matcher(Files.readString(clone.resolve("README.md")))
            .results()
            .flatMap(block -> block.group(1).lines())
            .limit(2)
            .toList();
    user =
        new ExternalCommand(clone, System.getenv())
            .with("GAUNTLET_CACHE", GauntletCli.CACHE)
            .with("LC_ALL", "C")
            .with("LANG", "C");
    first = user.run("sh", "-c", readme.get(0));
  }

  @Test
  void theReadmesFirstCommandBuildsAndJudgesAndItsSecondIsThisTestRun() {
    assertThat(first.exitCode()).as(first.err()).isZero();
    assertThat(first.err()).contains("building");
    assertThat(first.out()).contains("AC Accepted, score 100/100");
    assertThat(readme.get(1)).isEqualTo("mvn verify");
  }

  @Test
  void theBuildLeavesTheCloneCleanMakesNoArchiveAndIsNotRepeated() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), clone.resolve("gauntlet"));

    Outcome outcome = new ExternalCommand(folder, user.environment()).run(link, "--version");

    assertThat(outcome).isEqualTo(new Outcome(0, "gauntlet " + Installation.version() + "\n", ""));
    assertThat(user.output("git", "status", "--porcelain")).isEmpty();
    assertThat(clone.resolve("harness/target")).isDirectoryNotContaining("glob:**.tar.gz");
  }

  @Test
  void inGauntletsOwnCloneAProblemOfThePullRequestIsNotTakenForABundledOne() {
    GauntletCli.in(clone).withSumProblem();
    user.output("sh", "-ec", "git add -A && " + GIT + "commit -qm sum");

    Outcome outcome = user.run("./gauntlet", "gate", "--base", "HEAD~", "--json");

    assertThat(outcome.json().at("/problems/0/change").asText()).isEqualTo("new");
  }

  @Test
  void theActionsStepsGateAPullRequestAndKeepTheJudgeForTheCache() throws IOException {
    GauntletCli change = GauntletCli.in(folder.resolve("change")).withSumProblem();
    ExternalCommand runner =
        ExternalCommand.in(change.folder())
            .with("GITHUB_ACTIONS", "true")
            .with("GITHUB_BASE_REF", "main")
            .with("GITHUB_OUTPUT", folder.resolve("output"))
            .with("RUNNER_TEMP", folder.resolve("temp"));
    String commit = "git add -A && " + GIT + "commit -qm change";
    runner.output(
        "sh",
        "-ec",
        "git init -q && " + commit + " && git update-ref refs/remotes/origin/main HEAD");
    change.write("solutions/sum/jane/A.java", GauntletCli.solution("System.out.println(0);"));
    runner.output("sh", "-ec", commit);
    Path steps = clone.resolve("scripts/action.sh");

    runner.output("sh", steps, "plan");
    Properties outputs = new Properties();
    try (var reader = Files.newBufferedReader(folder.resolve("output"))) {
      outputs.load(reader);
    }
    ExternalCommand gate = runner.with("BASE", outputs.get("base")).with("TIME_LIMIT", "2s");
    Outcome uncached = gate.run("sh", steps, "gate");
    Files.delete(clone.resolve("harness/target/gauntlet.jar"));
    Outcome cached = gate.run("sh", steps, "gate");

    assertThat(outputs.getProperty("key")).matches("[0-9a-f]{64}");
    assertThat(List.of(uncached, cached))
        .allSatisfy(
            outcome -> {
              assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(1);
              assertThat(outcome.out()).contains("\n::error file=solutions/sum/jane/A.java");
              assertThat(outcome.err()).doesNotContain("building");
            });
    assertThat(JUnitReport.cases(Path.of(outputs.getProperty("junit"))))
        .containsExactly("sum: solutions/sum/jane/A.java failure WA");
  }
}
