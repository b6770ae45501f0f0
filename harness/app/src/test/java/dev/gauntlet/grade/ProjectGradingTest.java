package dev.gauntlet.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.RequiresTools;
import dev.gauntlet.testing.TestPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classes in which students sent whole projects, or programs that do not compile. */
@RequiresTools({"gcc", "g++", "python3"})
class ProjectGradingTest {
  private static final Path CLASSES =
      GauntletCli.HOME.resolve("harness/app/src/test/resources/classes");

  @TempDir Path folder;

  private Course course() {
    return new Course(Course.in(folder).gauntlet().with("PATH", TestPackage.PATH));
  }

  @Test
  void everyProjectIsAcceptedAndEachChoiceIsNamedAlsoAfterResuming() throws IOException {
    Course course = course();
    for (int judged : List.of(7, 0)) {
      var summary = course.grade(CLASSES.resolve("projects").toString(), "--json").json();
      assertThat(summary.get("judged").asInt()).isEqualTo(judged);
      assertThat(course.rows("id", "verdict", "note"))
          .containsExactly(
              "clion|AC|",
              "env-folder|AC|",
              "ide-template|AC|started in Sum.java, not in Main.java",
              "include-folder|AC|",
              "includes-cpp|AC|",
              "scratch-java|AC|started in Main.java, not in Scratch.java",
              "unit-test|AC|started in sol.py, not in test_sol.py");
    }
    assertThat(course.text("feedback/ide-template.html")).contains("started in Sum.java");
  }

  @Test
  void theNoteOfACompileErrorIsTheLineThatStatesIt() throws IOException {
    Course course = course();
    course.grade(CLASSES.resolve("ce-notes").toString());
    assertThat(course.rows("note"))
        .satisfiesExactly(
            cpp -> assertThat(cpp).startsWith("does not compile: a.cpp:2:23: error: expected"),
            python -> assertThat(python).startsWith("does not compile: a.py:1: SyntaxError"));
  }
}
