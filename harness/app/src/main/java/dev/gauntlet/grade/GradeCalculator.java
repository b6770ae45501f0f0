package dev.gauntlet.grade;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.grade.GradedStudent.GradedSubmission;
import dev.gauntlet.grade.intake.Submission;
import dev.gauntlet.grade.late.LatePolicy;
import dev.gauntlet.grade.output.SafeFileNames;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.GradeVerdict;
import dev.gauntlet.grade.result.TestRun;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.problem.Group;
import dev.gauntlet.program.CompilerMessages;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Scoring;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Calculates grades from the stored test results and the late policy. It runs nothing. */
record GradeCalculator(ResultStore store, LatePolicy late, ScoreHistory history) {
  private static final int MAX_COMPILER_MESSAGE_LENGTH = 4000;

  /** Takes one list for each student, with a submission for every problem. */
  List<GradedStudent> gradeAll(List<List<ProblemSubmission>> byStudent) {
    SafeFileNames fileNames = new SafeFileNames();
    List<GradedStudent> students = new ArrayList<>();
    for (List<ProblemSubmission> submissions : byStudent) {
      Participant student = submissions.get(0).participant();
      var graded = submissions.stream().map(each -> new GradedSubmission(each, grade(each)));
      students.add(new GradedStudent(student, fileNames.of(student.id()), graded.toList()));
    }
    return students;
  }

  private Grade grade(ProblemSubmission submission) {
    Participant student = submission.participant();
    AssignedProblem problem = submission.problem();
    StoredResults stored = store.get(submission);
    Result result = result(submission, stored);
    boolean missing = student.submission().isEmpty();
    List<String> notes =
        new ArrayList<>(missing ? List.of("missing: sent nothing") : submission.notes());
    store.mainChoice(submission).ifPresent(choice -> notes.add(SafeText.clip(choice, 300)));
    String compilerMessage = Objects.requireNonNullElse(stored.compileError(), "");
    if (!compilerMessage.isEmpty()) {
      notes.add(
          "does not compile: " + SafeText.clip(CompilerMessages.errorLine(compilerMessage), 200));
    }
    if (result.verdict() == Verdict.JE) {
      notes.add("the judge failed: " + SafeText.clip(result.message(), 300));
      history
          .lastScore(student.id(), problem.id())
          .ifPresent(last -> notes.add("the last score was " + Scoring.text(last)));
    }
    boolean scored = !missing && result.verdict() != Verdict.JE;
    double percentOff = late.percentOff(student.daysLate());
    if (scored && percentOff > 0) {
      notes.add("late: " + Scoring.text(percentOff) + "% off " + Scoring.text(result.score()));
    }
    notes.addAll(student.notes());
    return new Grade(
        student.id(),
        student.name(),
        problem.id(),
        missing ? GradeVerdict.MISSING : GradeVerdict.of(result.verdict()),
        scored ? Scoring.round(result.exactScore() * (100 - percentOff) / 100) : null,
        scored ? result.score() : null,
        result.maxScore(),
        student.daysLate() > 0,
        result.borderline(),
        String.join("; ", notes),
        student.submission().flatMap(Submission::time).map(Object::toString).orElse(""),
        submission.sourceHash(),
        SafeText.clip(compilerMessage, MAX_COMPILER_MESSAGE_LENGTH),
        stored.hosts(problem),
        scored ? result.groups().stream().map(Grade.GroupPoints::of).toList() : List.of(),
        result.tests().isEmpty() ? List.of() : testRuns(problem, result));
  }

  private Result result(ProblemSubmission submission, StoredResults stored) {
    AssignedProblem problem = submission.problem();
    List<Group> groups = problem.definition().groups();
    if (submission.unreadable()) {
      return Result.untested(groups, Verdict.JE, "it cannot read the submission", Place.NOWHERE);
    }
    if (!submission.judgeable() || stored.compileError() != null) {
      return Result.untested(groups, Verdict.CE, "", Place.NOWHERE);
    }
    Map<String, TestResult> known = stored.byName(problem);
    Set<String> pending = Set.copyOf(stored.pendingTests(problem));
    List<TestResult> tests = new ArrayList<>();
    for (TestCase test : problem.suite().tests()) {
      if (known.containsKey(test.name())) {
        tests.add(known.get(test.name()));
      } else if (pending.contains(test.name())) {
        tests.add(TestResult.judgeError(test.name(), test.group(), store.judgeError(submission)));
      }
    }
    return Result.of(groups, tests);
  }

  /** Includes the skipped tests, so that a test has the same index in every student's grade. */
  private static List<TestRun> testRuns(AssignedProblem problem, Result result) {
    Map<String, TestRun> runs = new LinkedHashMap<>();
    problem.suite().tests().forEach(test -> runs.put(test.name(), TestRun.skipped(test)));
    result.tests().forEach(test -> runs.put(test.name(), TestRun.of(test)));
    return List.copyOf(runs.values());
  }
}
