package dev.gauntlet.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/java-api.md: installs the engine, and uses it from another Maven project. */
class SeparateProjectIT {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId><artifactId>mine</artifactId><version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <dependencies>
          %s
          <dependency>
            <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
            <version>5.14.5</version><scope>test</scope>
          </dependency>
        </dependencies>
        <build><plugins>
          <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin>
        </plugins></build>
      </project>
      """;

  @TempDir Path folder;

  @Test
  void aOneLineTestFactoryJudgesASolutionToABundledProblem() throws IOException {
    String manual = Files.readString(GauntletCli.HOME.resolve("docs/java-api.md"));
    ExternalCommand sources = withOwnRepository(Files.createDirectory(folder.resolve("sources")));
    sources.output(
        "sh",
        "-ec",
        "tar cf - -C \"$0\" --exclude target --exclude .git . | tar xf - --no-same-owner",
        GauntletCli.HOME);
    sources.output("sh", "-ec", firstBlock(manual, "sh"));
    // Nothing but the installed jars may serve the other project.
    sources.output("rm", "-r", folder.resolve("sources"));

    GauntletCli project = GauntletCli.in(folder.resolve("mine"));
    project.write("pom.xml", POM.formatted(firstBlock(manual, "xml")));
    project.write("src/test/java/KeysTest.java", firstBlock(manual, "java"));
    project.write(
        "src/main/java/Keys.java",
        Files.readString(GauntletCli.HOME.resolve("solutions/boj9328/accepted/ParkedDoors.java"))
            .replace("ParkedDoors", "Keys"));
    String log = withOwnRepository(project.folder()).output("mvn", "-B", "test");

    int tests = 0;
    for (Group group : ProblemLoader.load(GauntletCli.HOME.resolve("problems/boj9328")).groups()) {
      tests += group.tests().size();
    }
    assertThat(log).contains("Tests run: " + tests + ", Failures: 0, Errors: 0, Skipped: 0");
  }

  private ExternalCommand withOwnRepository(Path directory) throws IOException {
    Path repository = folder.resolve("repository");
    if (!Files.exists(repository)) {
      linkAllBut(
          Path.of(System.getProperty("localRepository")), repository, Path.of("dev/gauntlet"));
    }
    return new ExternalCommand(directory, System.getenv())
        .with(
            "MAVEN_OPTS",
            System.getenv().getOrDefault("MAVEN_OPTS", "") + " -Dmaven.repo.local=" + repository)
        .with("GAUNTLET_CACHE", GauntletCli.CACHE);
  }

  /** Shares the user's downloads, without installing Gauntlet among them. */
  private static void linkAllBut(Path original, Path copy, Path excluded) throws IOException {
    Files.createDirectories(copy);
    try (Stream<Path> entries = Files.list(original)) {
      for (Path entry : entries.toList()) {
        Path link = copy.resolve(entry.getFileName());
        if (!excluded.startsWith(entry.getFileName())) {
          Files.createSymbolicLink(link, entry);
        } else if (excluded.getNameCount() > 1) {
          linkAllBut(entry, link, excluded.subpath(1, excluded.getNameCount()));
        }
      }
    }
  }

  private static String firstBlock(String markdown, String language) {
    Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(markdown);
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
