package dev.gauntlet.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each remedy that is a command is run as it is printed. */
class RevisionsTest {
  @TempDir Path folder;

  private Repository cloneOfAPullRequest(String flags) throws IOException {
    Repository.withSum(Files.createDirectory(folder.resolve("origin")))
        .branch()
        .commit()
        .run("git checkout -q main")
        .write("README.md", "Later")
        .commit()
        .run("git clone -q -b pull " + flags + " \"file://$PWD\" ../clone");
    return new Repository(folder.resolve("clone"));
  }

  private static Outcome gate(Repository repository, String base) {
    return GauntletCli.in(repository.folder()).run("gate", "--base", base);
  }

  @ParameterizedTest
  @CsvSource({
    "--depth 1 --no-single-branch, origin/main, too shallow",
    "--depth 1,                    origin/main, has no commit 'origin/main'",
    "--single-branch,              origin/main, has no commit 'origin/main'",
    "--single-branch,              main,        has no commit 'main'"
  })
  void aShallowCloneOrAMissingRefGetsACommandThatFixesIt(String flags, String base, String message)
      throws IOException {
    Repository clone = cloneOfAPullRequest(flags);

    Outcome outcome = gate(clone, base);

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains(message, "fetch-depth: 0");
    clone.run(outcome.err().replaceFirst("(?s).*?(git fetch [^\n]*).*", "$1"));
    assertThat(gate(clone, base).out()).startsWith("Nothing to judge");
  }

  @Test
  void aWrongNameIsToldFromAMissingBranch() throws IOException {
    Repository clone = cloneOfAPullRequest("");

    assertThat(gate(clone, "main").err()).contains("Did you mean 'origin/main'?");
    assertThat(gate(clone, "origin/mian").err()).contains("Did you mean 'origin/main'?");
    assertThat(gate(clone, "").err()).contains("The name is empty");
    assertThat(gate(clone, "--output=x").exitCode()).isEqualTo(2);
  }

  @Test
  void aTagCannotStandInForTheBase() throws IOException {
    Outcome outcome = gate(cloneOfAPullRequest("").run("git tag origin/main"), "origin/main");

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("names more than one ref", "refs/remotes/origin/main");
  }

  @Test
  void unrelatedHistoriesAndFoldersOutsideGitAreWrongUsage() {
    Outcome outside = new Repository(folder).gate();
    Outcome unrelated =
        Repository.withSum(folder)
            .commit()
            .run("git checkout -q --orphan other")
            .write("x", "")
            .submit();

    assertThat(List.of(outside.exitCode(), unrelated.exitCode())).containsOnly(2);
    assertThat(outside.err()).contains("Run gate in a clone");
    assertThat(unrelated.err()).contains("share no history");
  }
}
