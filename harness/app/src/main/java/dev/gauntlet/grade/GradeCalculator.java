package dev.gauntlet.grade;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.grade.intake.Submission;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.TestRun;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.problem.Group;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.GroupScore;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Scoring;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns what the journal knows of an entry into its grade. */
record GradeCalculator(JobDispatcher dispatcher, LatePolicy late, ScoreHistory history) {
  private static final int LONGEST_COMPILER_MESSAGE = 4000;

  /** Empty while the entry has tests to run. */
  Optional<Grade> gradeIfComplete(ProblemSubmission entry) {
    StoredResults judged = dispatcher.judged(entry);
    return entry.judgeable() && !judged.outstanding(entry.task()).isEmpty()
        ? Optional.empty()
        : Optional.of(grade(entry, judged));
  }

  Grade grade(ProblemSubmission entry) {
    return grade(entry, dispatcher.judged(entry));
  }

  private Grade grade(ProblemSubmission entry, StoredResults judged) {
    Participant who = entry.participant();
    AssignedProblem task = entry.task();
    boolean missing = who.submission().isEmpty();
    List<String> notes =
        new ArrayList<>(missing ? List.of("missing: sent nothing") : entry.notes());
    Result result = result(entry, judged);
    String compilerMessage = judged.compileError() == null ? "" : judged.compileError();
    if (!compilerMessage.isEmpty()) {
      notes.add(
          "does not compile: "
              + SafeText.clip(compilerMessage.lines().findFirst().orElse(""), 200));
    }
    boolean scored = !missing && result.verdict() != Verdict.JE;
    if (result.verdict() == Verdict.JE) {
      notes.add("the judge failed: " + SafeText.clip(result.message(), 300));
      history
          .last(who.id(), task.id())
          .ifPresent(last -> notes.add("the last score was " + Scoring.text(last)));
    }
    double percentOff = late.percentOff(who.daysLate());
    if (scored && percentOff > 0) {
      notes.add("late: " + Scoring.text(percentOff) + "% off " + Scoring.text(result.score()));
    }
    notes.addAll(who.notes());
    return new Grade(
        who.id(),
        who.name(),
        task.id(),
        missing ? Grade.MISSING : result.verdict().name(),
        scored ? Scoring.round(result.exactScore() * (100 - percentOff) / 100) : null,
        scored ? Scoring.round(result.score()) : null,
        Scoring.round(result.maxScore()),
        who.daysLate() > 0,
        result.borderline(),
        String.join("; ", notes),
        who.submission().flatMap(Submission::time).map(Object::toString).orElse(""),
        entry.sourceHash(),
        SafeText.clip(compilerMessage, LONGEST_COMPILER_MESSAGE),
        judged.hosts(task),
        scored ? result.groups().stream().map(GradeCalculator::groupScore).toList() : List.of(),
        runs(task, result.tests()));
  }

  private Result result(ProblemSubmission entry, StoredResults judged) {
    List<Group> groups = entry.task().suite().problem().groups();
    if (entry.unreadable()) {
      return Result.untested(groups, Verdict.JE, "it cannot read the submission", Place.NOWHERE);
    }
    if (!entry.judgeable() || judged.compileError() != null) {
      return Result.untested(groups, Verdict.CE, "", Place.NOWHERE);
    }
    Map<String, TestResult> known = judged.results(entry.task());
    Set<String> outstanding = Set.copyOf(judged.outstanding(entry.task()));
    List<TestResult> tests = new ArrayList<>();
    for (TestCase test : entry.task().suite().tests()) {
      if (known.containsKey(test.name())) {
        tests.add(known.get(test.name()));
      } else if (outstanding.contains(test.name())) {
        tests.add(TestResult.judgeError(test.name(), test.group(), dispatcher.fault(entry)));
      }
    }
    return Result.of(groups, tests);
  }

  private static Grade.GroupScore groupScore(GroupScore group) {
    return new Grade.GroupScore(
        group.name(), Scoring.round(group.score()), Scoring.round(group.maxScore()));
  }

  /** None if nothing ran; else one for every test, so that the heat map's columns line up. */
  private static List<TestRun> runs(AssignedProblem task, List<TestResult> results) {
    List<TestRun> runs = new ArrayList<>();
    int next = 0;
    for (TestCase test : results.isEmpty() ? List.<TestCase>of() : task.suite().tests()) {
      if (next < results.size() && results.get(next).name().equals(test.name())) {
        runs.add(run(results.get(next++)));
      } else {
        runs.add(TestRun.skipped(test.name(), test.group()));
      }
    }
    return runs;
  }

  private static TestRun run(TestResult test) {
    boolean compared = !test.expected().isEmpty() || !test.actual().isEmpty();
    return new TestRun(
        test.name(),
        test.group(),
        test.verdict().name(),
        test.cpuMs(),
        test.wallMs(),
        test.memoryKb(),
        test.batch(),
        test.message(),
        compared ? new TestRun.FirstDifference(test.expected(), test.actual()) : null);
  }
}
