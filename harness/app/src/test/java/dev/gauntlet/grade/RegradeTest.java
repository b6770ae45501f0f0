package dev.gauntlet.grade;

import static dev.gauntlet.grade.Course.FAILS_NEGATIVE;
import static dev.gauntlet.grade.Course.RIGHT;
import static dev.gauntlet.testing.GauntletCli.solution;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.cli.Main;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RegradeTest {
  @TempDir Path folder;
  private Course course;
  private GauntletCli gauntlet;

  @BeforeEach
  void setUp() {
    course = Course.in(folder);
    gauntlet = course.gauntlet();
    gauntlet.write("class/ann/Main.java", RIGHT);
    gauntlet.write("class/bob/Main.java", FAILS_NEGATIVE);
  }

  @Test
  void anUnchangedRunJudgesNothingAndRewritesNothing() throws IOException {
    course.grade("class");
    Map<Path, Object> before = stamps();
    JsonNode again = course.grade("class", "--json").json();
    assertThat(again.get("judged").asInt()).isZero();
    assertThat(again.get("reused").asInt()).isEqualTo(2);
    assertThat(again.get("moved")).isEmpty();
    assertThat(stamps()).isEqualTo(before);
  }

  @Test
  void theSummaryListsWhoseScoreMovedAndWhoeverLeftLeavesNoFiles() throws IOException {
    course.grade("class");
    course.test("secret/hard/negative", 5, -3);
    assertThat(course.grade("class").out()).contains("bob, sum: 70 -> 100").doesNotContain("ann");

    Files.move(folder.resolve("class/ann"), folder.resolve("class/anna"));
    gauntlet.write("class/cy.java", solution("System.out.println(3);"));
    assertThat(course.grade("class").out())
        .contains("1 judged, 2 unchanged", "cy, sum: none -> 0", "ann, sum: 100 -> none");
    assertThat(course.out("feedback/ann.html")).doesNotExist();
    assertThat(course.out("sources/sum/ann")).doesNotExist();
  }

  @Test
  void newLimitsAndADamagedJournalBothMeanJudgingAgain() throws IOException {
    course.grade("class");
    for (File page : course.out(".gauntlet/judged").toFile().listFiles()) {
      Files.writeString(page.toPath(), "{\"schema\":1,\"val");
    }
    assertThat(course.grade("class").out()).contains("2 judged");
    assertThat(course.grade("class", "--time-limit=3s").out()).contains("2 judged");
    assertThat(course.rows("score")).containsExactly("100", "70");
  }

  @Test
  void aNewTimeFactorMeansJudgingAgain() {
    course.grade("class");
    Path languages = gauntlet.write("languages.yaml", "java: {time_factor: 2}\n");
    Course slower = new Course(gauntlet.with("GAUNTLET_LANGUAGES", languages.toString()));
    assertThat(slower.grade("class").out()).contains("2 judged");
  }

  @Test
  void aFaultOfTheHostLeavesTheScoreBlankAndTheGradebookAsItWas() throws IOException {
    gauntlet.write("book.csv", "id,grade\nann,\nbob,55\n");
    course.grade("class");
    gauntlet.write("class/bob/Main.java", RIGHT + "// fixed");
    Course broken = new Course(gauntlet.with("GAUNTLET_CACHE", folder.resolve("cache").toString()));
    Path obstacle = gauntlet.write("cache/v1/programs", "a file where compiled programs go");

    Outcome failed = broken.grade("class", "--gradebook", "book.csv");

    assertThat(failed.exitCode()).isEqualTo(3);
    assertThat(course.rows("id", "verdict", "score")).containsExactly("ann|AC|100", "bob|JE|");
    assertThat(course.text("gradebook.csv")).isEqualTo("id,grade\r\nann,100\r\nbob,55\r\n");
    assertThat(failed.err()).contains("judge error: bob", "the last score was 70");

    Files.delete(obstacle);
    Outcome fixed = course.grade("class");
    assertThat(fixed.exitCode()).isZero();
    assertThat(course.out("gradebook.csv")).as("a gradebook with older scores").doesNotExist();
    assertThat(fixed.out()).contains("1 judged", "bob, sum: 70 -> 100");
  }

  @Test
  @Timeout(120)
  void afterAKillTheSameCommandGoesOnFromWhereItWas() throws Exception {
    for (int i = 0; i < 6; i++) {
      gauntlet.write(
          "class/s" + i + ".java", solution("Thread.sleep(50); System.out.println(a + b);"));
    }
    var builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "grade",
                "sum",
                "class",
                "--out",
                "out",
                "--jobs",
                "1")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    builder.environment().putAll(gauntlet.environment());
    Process process = builder.start();
    try {
      while (process.isAlive() && journalPages() == 0) {
        Thread.sleep(10);
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(course.out("grades.csv")).doesNotExist();
    int done = journalPages();

    JsonNode resumed = course.grade("class", "--json").json();

    assertThat(resumed.get("reused").asInt()).isPositive().isEqualTo(done);
    assertThat(resumed.get("judged").asInt()).isEqualTo(8 - done);
    assertThat(resumed.get("verdicts").toString()).isEqualTo("{\"AC\":7,\"WA\":1}");
  }

  private int journalPages() {
    String[] pages = course.out(".gauntlet/judged").toFile().list();
    return pages == null ? 0 : pages.length;
  }

  private Map<Path, Object> stamps() throws IOException {
    Map<Path, Object> stamps = new TreeMap<>();
    try (Stream<Path> files = Files.walk(course.out(""))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        stamps.put(file, Files.readAttributes(file, "unix:ino,lastModifiedTime"));
      }
    }
    return stamps;
  }
}
