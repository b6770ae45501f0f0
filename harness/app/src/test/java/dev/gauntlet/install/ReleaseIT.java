package dev.gauntlet.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.cli.Installation;
import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.RequiresTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the release archive as a user unpacks it. */
class ReleaseIT {
  private static final String RIGHT = GauntletCli.solution("System.out.println(a + b);");

  @TempDir Path folder;
  private static Path home;

  @BeforeAll
  static void unpack(@TempDir Path shared) throws IOException {
    home = ReleaseArchive.unpackIn(shared.resolve("도구 $x 'a' \"b\" 100% [*] #?"));
    ExternalCommand.in(shared).output("chmod", "-R", "a+rX", ".");
  }

  @Test
  void linkedOntoThePathItJudgesFromAnyFolderForAnOrdinaryUserWithOnlyAJdk() throws IOException {
    RestrictedPath tools = RestrictedPath.in(folder).withJava();
    Files.createSymbolicLink(folder.resolve("first-link"), home.resolve("gauntlet"));
    Files.createSymbolicLink(tools.bin().resolve("gauntlet"), Path.of("../first-link"));
    GauntletCli work = GauntletCli.in(folder.resolve("과제")).withSumProblem();
    work.write("합.java", RIGHT.replace("a + b", "a - b"));
    ExternalCommand.in(folder).output("chmod", "-R", "a+rX", ".");
    ExternalCommand.in(folder).output("chmod", "a+w", work.folder());
    String asUser =
        ExternalCommand.in(folder).output("id", "-u").equals("0")
            ? "setpriv --reuid 54321 --regid 54321 --clear-groups "
            : "";
    String user = asUser + "env -i LANG=C HOME=\"$PWD\" PATH=\"$0\" gauntlet ";

    Outcome wrong =
        ExternalCommand.in(work.folder()).run("sh", "-c", user + "judge sum 합.java", tools.bin());
    Outcome bundled =
        ExternalCommand.in(work.folder()).run("sh", "-c", user + "show boj9328", tools.bin());

    assertThat(wrong.exitCode()).as(wrong.err()).isEqualTo(1);
    assertThat(wrong.out())
        .contains("합.java on sum", "WA Wrong answer", "Its input: gauntlet show");
    assertThat(bundled.out()).as(bundled.err()).contains("sample/1");
  }

  @Test
  void itJudgesOnEveryJdkOfThisMachine() throws IOException {
    GauntletCli.in(folder).withSumProblem().write("A.java", RIGHT);
    Set<Path> jdks = new TreeSet<>(Set.of(RestrictedPath.JDK.toRealPath()));
    if (Files.isDirectory(Path.of("/usr/lib/jvm"))) {
      try (Stream<Path> installed = Files.list(Path.of("/usr/lib/jvm"))) {
        for (Path jdk :
            installed.filter(path -> Files.exists(path.resolve("bin/javac"))).toList()) {
          jdks.add(jdk.toRealPath());
        }
      }
    }
    for (Path jdk : jdks) {
      Outcome outcome =
          ExternalCommand.in(folder)
              .with("JAVA_HOME", jdk)
              .run(home.resolve("gauntlet"), "judge", "sum", "A.java");

      if (Files.readString(jdk.resolve("release"))
          .matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9][0-9]).*")) {
        assertThat(outcome.out()).as(jdk + outcome.err()).contains("AC Accepted");
        assertThat(outcome.err()).doesNotContainIgnoringCase("warning");
      } else {
        assertThat(outcome.err()).contains("is not a JDK of version 17 or later");
      }
    }
  }

  /** The script hides the errors of the runs that it records, so only their classes show them. */
  @Test
  void theArchivesHoldTheClassesOfAWholeJudgementAndOfCommonSolutions() {
    ExternalCommand command = ExternalCommand.in(folder).with("JAVA_HOME", RestrictedPath.JDK);
    command.output(home.resolve("gauntlet"), "show");
    ExternalCommand listing = command.with("JAVA_TOOL_OPTIONS", "-XX:+PrintSharedArchiveAndExit");
    String programs = "-XX:SharedArchiveFile=" + home.resolve("lib/archives/programs.jsa");

    assertThat(listing.run(home.resolve("gauntlet"), "--version").out())
        .contains(
            "dev.gauntlet.judge.BatchPolicy",
            "dev.gauntlet.stress.FailureShrinker",
            "dev.gauntlet.grade.JobDispatcher");
    assertThat(listing.run(RestrictedPath.JDK.resolve("bin/java"), programs, "-version").out())
        .contains("java.util.Scanner", "archive is valid");
  }

  @Test
  void afterItsFirstRunTheScriptStartsNothingButJava() throws IOException {
    ExternalCommand command =
        ExternalCommand.in(folder)
            .with("GAUNTLET_CACHE", folder.resolve("cache"))
            .with("JAVA_HOME", RestrictedPath.JDK);
    command.output(home.resolve("gauntlet"), "--version");

    Outcome outcome = command.with("PATH", "/nothing").run(home.resolve("gauntlet"), "--version");

    assertThat(outcome).isEqualTo(new Outcome(0, "gauntlet " + Installation.version() + "\n", ""));
  }

  @Test
  @RequiresTools("bash")
  void bashCompletesCommandsFlagsAndBundledProblems() {
    assertThat(complete("ga")).containsExactly("gate");
    assertThat(complete("gate --ba")).containsExactly("--base");
    assertThat(complete("judge boj9")).containsExactly("boj9328");
  }

  private List<String> complete(String typed) {
    String script =
        """
        . "$0"; COMP_LINE="gauntlet $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_gauntlet; printf '%s\\n' "${COMPREPLY[@]}"
        """;
    return ExternalCommand.in(folder)
        .output("bash", "-c", script, home.resolve("completion/gauntlet.bash"), typed)
        .lines()
        .toList();
  }

  @Test
  void everyLibraryInTheJarIsListedWithItsLicenceAndNoneIsUnderTheGpl() throws IOException {
    String list = Files.readString(home.resolve("licenses/README.md"));
    List<String> listed =
        Pattern.compile("(?m)^\\|.*\\| `(.*)` \\| \\[(?:Apache|BSD|MIT).*]\\((.*)\\).*\\|$")
            .matcher(list)
            .results()
            .map(
                row -> {
                  assertThat(home.resolve("licenses").resolve(row.group(2))).isNotEmptyFile();
                  return row.group(1);
                })
            .toList();

    try (ZipFile jar = new ZipFile(home.resolve("lib/gauntlet.jar").toFile())) {
      assertThat(jar.getEntry("META-INF/NOTICE")).isNotNull();
      assertThat(
              jar.stream()
                  .map(ZipEntry::getName)
                  .filter(name -> name.endsWith(".class"))
                  .filter(
                      name ->
                          Stream.concat(Stream.of("dev/gauntlet/"), listed.stream())
                              .noneMatch(name::startsWith))
                  .map(name -> name.replaceFirst("^((?:[^/]*/){0,3}).*", "$1"))
                  .distinct())
          .as("packages that licenses/README.md lacks")
          .isEmpty();
    }
  }

  @Test
  void theGradescopeRecipeWritesAScore() throws IOException {
    GauntletCli source = GauntletCli.in(folder.resolve("autograder/source")).withSumProblem();
    source.write("../submission/Mine.java", RIGHT);
    Files.createDirectory(folder.resolve("autograder/results"));
    Files.copy(
        ReleaseArchive.ARCHIVE, source.folder().resolve(ReleaseArchive.ARCHIVE.getFileName()));

    for (String name : List.of("setup.sh", "run_autograder")) {
      String script = Files.readString(home.resolve("docker/gradescope/" + name));
      String here =
          script.replace("/autograder/", folder + "/autograder/").replace("boj9328", "sum");
      ExternalCommand.in(folder).output("sh", source.write(name, here));
    }

    Path results = folder.resolve("autograder/results/results.json");
    assertThat(new ObjectMapper().readTree(results.toFile()).get("score").asInt()).isEqualTo(100);
  }
}
