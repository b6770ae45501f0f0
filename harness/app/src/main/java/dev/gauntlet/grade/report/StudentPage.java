package dev.gauntlet.grade.report;

import dev.gauntlet.grade.result.FeedbackLevel;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.ProblemInfo;
import dev.gauntlet.grade.result.ShrunkTest;
import dev.gauntlet.grade.result.StudentGrades;
import dev.gauntlet.grade.result.TestRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that one student's page may draw on, which is nothing about anyone else.
 *
 * @param forInstructor the page belongs to the report, and links back to it
 */
public record StudentPage(
    StudentGrades student, List<Part> parts, FeedbackLevel level, boolean forInstructor) {

  /** One problem of the page. {@code source} is the text of each file by its name. */
  public record Part(
      ProblemInfo problem,
      Grade grade,
      Map<String, String> source,
      @Nullable ShrunkTest counterexample,
      Map<String, TestData> data) {

    /** The first failure that this level may explain. */
    public Optional<TestRun> firstFailure(FeedbackLevel level) {
      return grade.failures().stream().filter(level::showsDetailsOf).findFirst();
    }
  }

  /** The start of a test's input and of its answer. */
  public record TestData(String input, String answer) {}
}
