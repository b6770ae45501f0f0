package dev.gauntlet.grade;

import static dev.gauntlet.grade.Course.FAILS_NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code grade --gradescope} in a folder that is laid out as Gradescope's /autograder is. */
class AutograderTest {
  private static final String METADATA =
      """
      {"created_at": "2026-03-03T00:30:00.365935-08:00",
       "assignment": {"due_date": "2026-03-01T23:59:00.000000-08:00", "late_due_date": null},
       "users": [{"name": "Ann"}], "previous_submissions": []}
      """;

  @TempDir Path folder;
  private Course course;
  private Path results;

  @BeforeEach
  void setUp() {
    course = Course.in(folder);
    results = folder.resolve("results/results.json");
    course.gauntlet().write("submission/Main.java", FAILS_NEGATIVE);
  }

  private GauntletCli.Outcome grade(String... flags) {
    return course.grade("submission", ArrayUtils.add(flags, "--gradescope=results/results.json"));
  }

  private JsonNode results() throws IOException {
    return new ObjectMapper().readTree(results.toFile());
  }

  @Test
  void oneSubmissionIsGradedForGradescope() throws IOException {
    course.gauntlet().write("submission/Unused.java", "class Unused {}");

    grade();

    assertThat(results().get("score").asDouble()).isEqualTo(70);
    assertThat(results().get("tests").findValuesAsText("status"))
        .containsExactly("passed", "passed", "failed");
  }

  @Test
  void thePenaltyFollowsTheTimesThatGradescopeGives() throws IOException {
    assertThat(grade("--late-penalty=10%/day").err())
        .contains("there is no submission_metadata.json")
        .doesNotContain("roster");
    assertThat(results().get("score").asDouble()).isEqualTo(70);

    course.gauntlet().write("submission_metadata.json", METADATA);
    assertThat(grade("--late-penalty=10%/day").err()).doesNotContain("warning");
    assertThat(results().get("score").asDouble()).isEqualTo(56);
    assertThat(results().get("output").asText()).contains("late: 20% off 70");

    grade("--late-penalty=10%/day", "--due=March 3, 2026 5pm KST");
    assertThat(results().get("score").asDouble()).isEqualTo(63);
  }

  @Test
  void aJudgeErrorLeavesNoResultsFileNotEvenAnOlderOne() {
    course.gauntlet().write("results/results.json", "{\"score\": 100}");
    course.gauntlet().write("cache/v1/programs", "a file where compiled programs go");
    course =
        new Course(course.gauntlet().with("GAUNTLET_CACHE", folder.resolve("cache").toString()));

    GauntletCli.Outcome run = grade();

    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.err()).contains("judge error: ");
    assertThat(results).doesNotExist();
  }
}
