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
 * The data for one student's page. It holds nothing about any other student.
 *
 * @param forInstructor whether the page is part of the report, and so links to its index
 */
public record StudentPage(
    StudentGrades student, List<Section> sections, FeedbackLevel level, boolean forInstructor) {

  /** One problem of the page. {@code source} is the text of each file by its name. */
  public record Section(
      ProblemInfo problem,
      Grade grade,
      Map<String, String> source,
      @Nullable ShrunkTest counterexample,
      Map<String, TestData> data) {

    /** The first failed test whose details may be shown at this level. */
    public Optional<TestRun> firstFailure(FeedbackLevel level) {
      return grade.failures().stream().filter(level::showsDetailsOf).findFirst();
    }
  }

  /** The start of a test's input and of its answer. */
  public record TestData(String input, String answer) {}
}
