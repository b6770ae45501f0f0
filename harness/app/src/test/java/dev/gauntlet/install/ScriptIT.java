package dev.gauntlet.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.RequiresTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the gauntlet script's decisions, with fakes of Java, Maven and the package managers. */
class ScriptIT {
  private static final String JAVA =
      "case $1 in --list-modules) echo jdk.compiler@17.0.1 ;; *) echo judged ;; esac";
  private static final String MAVEN = "echo >>\"$HOME/builds\"; touch harness/target/gauntlet.jar";

  @TempDir Path folder;
  private RestrictedPath tools;
  private ExternalCommand command;

  @BeforeEach
  void makeAClone() throws IOException {
    GauntletCli clone = GauntletCli.in(folder.resolve("clone"));
    for (String name :
        List.of(
            "pom.xml",
            "generators/src/main/G",
            "harness/pom.xml",
            "harness/app/pom.xml",
            "harness/app/src/main/A",
            "harness/app/src/test/B",
            "problems/C")) {
      clone.write(name, "");
    }
    ExternalCommand.in(GauntletCli.HOME).output("cp", "-R", "gauntlet", "scripts", clone.folder());
    ExternalCommand.in(clone.folder())
        .output("find", ".", "-exec", "touch", "-d", "2001-01-01", "{}", "+");
    tools = RestrictedPath.in(folder).with("java", JAVA).with("mvn", MAVEN).with("cc", "cat");
    command =
        ExternalCommand.in(folder)
            .with("PATH", tools.bin())
            .with("GAUNTLET_CACHE", folder.resolve("cache"));
  }

  private Outcome sh(String script) {
    return command.run("sh", "-c", script);
  }

  private Outcome start() {
    return sh("clone/gauntlet doctor");
  }

  private int builds() throws IOException {
    return Files.readAllLines(folder.resolve("builds")).size();
  }

  @ParameterizedTest
  @CsvSource({
    "true, 1",
    "touch harness/app/src/test/B problems/C README.md, 1",
    "touch harness/app/src/main/A, 2",
    "touch harness/app/src/main/New, 2",
    "rm harness/app/src/main/A, 2",
    "touch pom.xml, 2",
    "touch harness/pom.xml, 2",
    "touch harness/app/pom.xml, 2"
  })
  void itBuildsOnFirstUseAndAfterAChangeAndNotOtherwise(String change, int builds)
      throws IOException {
    assertThat(start().out()).isEqualTo("judged\n");

    sh("cd clone && touch -t 200201010000 harness/target/gauntlet.jar && " + change);

    assertThat(start().out()).isEqualTo("judged\n");
    assertThat(start()).isEqualTo(new Outcome(0, "judged\n", ""));
    assertThat(builds()).isEqualTo(builds);
  }

  @Test
  void aFileSavedDuringTheBuildIsBuiltNextTime() throws IOException {
    tools.with("mvn", "touch -t 200201010000 harness/target/*.building; touch pom.xml; " + MAVEN);

    start();
    start();

    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void twoFirstUsesAtOnceBuildOnce() throws IOException {
    tools.with("mvn", MAVEN + "; sleep 0.3");

    assertThat(sh("clone/gauntlet & clone/gauntlet; wait").out()).isEqualTo("judged\njudged\n");
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void aFailedBuildIsShownAndItsJarIsNeverRun() throws IOException {
    tools.with("mvn", MAVEN + "; echo it broke; exit 1");

    start();
    Outcome again = start();

    assertThat(again.exitCode()).isEqualTo(3);
    assertThat(again.out()).isEmpty();
    assertThat(again.err()).contains("it broke", "build.log");
  }

  @ParameterizedTest
  @CsvSource({
    "apt-get, mvn,         apt-get update && apt-get install -y maven",
    "dnf,     java mvn cc, dnf install -y java-21-openjdk-devel maven gcc glibc-devel",
    "zypper,  cc,          zypper install -y gcc glibc-devel",
    "pacman,  java,        pacman -S --needed --noconfirm jdk21-openjdk",
    "apk,     cc,          apk add gcc musl-dev linux-headers"
  })
  void anOrdinaryUserIsGivenTheCommandThatInstallsJustWhatIsMissing(
      String installer, String missing, String expected) throws IOException {
    tools.with("id", "echo 1000").with(installer, "touch installed");
    sh("cd bin && rm " + missing);

    Outcome outcome = start();

    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.err()).endsWith("run: sudo sh -c '" + expected + "'\n");
    assertThat(folder.resolve("installed")).doesNotExist();
  }

  @Test
  void rootGetsWhatIsMissingInstalled() throws IOException {
    tools.with("id", "echo 0").with("apt-get", "echo \"asked to $*\"; cp mvn bin/");
    sh("cp bin/mvn . && rm bin/mvn");

    Outcome outcome = start();

    assertThat(outcome.out()).isEqualTo("judged\n");
    assertThat(outcome.err()).contains("asked to install -y maven");
  }

  @ParameterizedTest
  @CsvSource({"y, 0", "n, 3"})
  @RequiresTools("script")
  void onATerminalAnOrdinaryUserIsAskedFirst(String answer, int exitCode) throws IOException {
    tools.withReal("script").with("id", "echo 1000").with("sudo", "exec \"$@\"");
    tools.with("apt-get", "cp mvn bin/");
    sh("cp bin/mvn . && rm bin/mvn");

    Outcome outcome = sh("echo " + answer + " | script -qec clone/gauntlet /dev/null");

    assertThat(outcome.out()).contains("apt-get install -y maven'\"? [y/N]");
    assertThat(outcome.exitCode()).isEqualTo(exitCode);
    assertThat(Files.exists(tools.bin().resolve("mvn"))).isEqualTo(exitCode == 0);
  }

  @Test
  void aBuiltCloneNeedsNoBuildTools() {
    start();

    assertThat(sh("rm -r bin/mvn bin/cc cache; clone/gauntlet").out()).isEqualTo("judged\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo jdk.compiler@11.0.2", "echo java.base@21", "exit 1"})
  void anOldJdkOrAMereRuntimeIsToldApartAlsoAfterAGoodOneWasUsed(String java) throws IOException {
    start();
    RestrictedPath.in(Files.createDirectory(folder.resolve("old"))).with("java", java);

    Outcome outcome = sh("JAVA_HOME=$PWD/old clone/gauntlet");

    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.err()).contains("is not a JDK of version 17 or later");
  }

  @ParameterizedTest
  @CsvSource({
    "cp -R clone a:b && a:b/gauntlet, Rename it",
    "cp -R clone 'a!' && 'a!/gauntlet', Rename it",
    "cp clone/gauntlet . && ./gauntlet, Link to it",
    "OSTYPE=darwin24 clone/gauntlet, Install Docker or Podman"
  })
  void whatCannotWorkIsSaidPlainly(String script, String message) {
    Outcome outcome = sh(script);

    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.err()).contains(message);
  }

  @Test
  void underWslTheContainerIsUsedOnlyWhereTheSandboxFails() throws IOException {
    tools.with("docker", "[ $1 != run ] || { echo contained; exit 1; }");
    command = command.with("WSL_DISTRO_NAME", "Ubuntu");

    tools.with("java", JAVA + "; case $* in *doctor) exit 3 ;; esac");
    assertThat(sh("clone/gauntlet judge"))
        .extracting(Outcome::exitCode, Outcome::out)
        .containsExactly(1, "contained\n");

    tools.with("java", JAVA);
    assertThat(sh("clone/gauntlet judge").out()).isEqualTo("judged\n");
  }

  @Test
  void theImageIsBuiltOnFirstUseAndAfterAChangeAndAnEnginesFailureIsTheJudges() throws IOException {
    tools.with(
        "docker",
        "case $1 in image) [ -e \"$3\" ] ;; build) touch \"$4\"; echo >>builds ;; run) exit 125 ;; esac");
    command = command.with("GAUNTLET_CONTAINER", "always");

    start();
    assertThat(start().exitCode()).isEqualTo(3);
    assertThat(builds()).isEqualTo(1);
    sh("echo more >clone/problems/C; clone/gauntlet");
    assertThat(builds()).isEqualTo(2);
    sh("echo more >clone/harness/app/src/main/A; clone/gauntlet");
    assertThat(builds()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"harness/app/src/main/A", "harness/app/pom.xml", "problems/C"})
  void theActionDoesNotReuseAJudgeThatHasChanged(String file) throws IOException {
    command =
        command.with("RUNNER_TEMP", folder).with("GITHUB_OUTPUT", "output").with("BASE", "main");
    tools.withReal("cut sha256sum").with("git", "true");
    String plan = "sh clone/scripts/action.sh plan";

    sh(plan + "; " + plan + "; echo more >clone/" + file + "; " + plan);

    List<String> keys = sh("grep ^key= output").out().lines().toList();
    assertThat(keys).hasSize(3);
    assertThat(keys.get(0)).isEqualTo(keys.get(1)).isNotEqualTo(keys.get(2));
  }
}
