package dev.gauntlet.grade;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.grade.intake.Download;
import dev.gauntlet.grade.output.OutputFolder;
import dev.gauntlet.grade.output.SafeFileNames;
import dev.gauntlet.grade.result.ClassResults;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.result.StudentGrades;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.Workers;
import dev.gauntlet.status.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One run of {@code grade}, from the download to the last counterexample. */
public final class GradingRun {
  private final Assignment assignment;
  private final SubmissionSources sources;
  private final ScoreHistory history;
  private final JobDispatcher dispatcher;
  private final CounterexampleFinder counterexamples;
  private final OutputWriter publisher;
  private final Gauntlet gauntlet;
  private final Progress progress;

  public GradingRun(
      Assignment assignment, Gauntlet gauntlet, Host host, OutputFolder folder, Progress progress) {
    this.assignment = assignment;
    this.progress = progress;
    this.gauntlet = gauntlet;
    Journal journal = new Journal(folder);
    sources = new SubmissionSources(assignment);
    history = new ScoreHistory(journal);
    dispatcher = new JobDispatcher(journal, sources, host, gauntlet);
    counterexamples =
        new CounterexampleFinder(gauntlet, journal, sources, dispatcher, assignment.shrinkTime());
    publisher = new OutputWriter(assignment, folder, sources, counterexamples, gauntlet);
  }

  /** Does what a new JVM would be slow at later, and changes nothing. */
  public static void warmUp() {
    Journal.reader(StoredResults.class);
  }

  /**
   * Grades the class.
   *
   * @param workers asked at most once, and only if something has to be judged
   * @param announce told as soon as the grades and the report are written, before any shrinking
   */
  public GradingSummary run(
      Download download, Supplier<Workers> workers, Consumer<GradingSummary> announce) {
    ClassList enrolment = new ClassList(download, assignment.roster(), assignment.late());
    List<List<ProblemSubmission>> byEntrant = new ArrayList<>();
    for (Participant participant : enrolment.participants()) {
      progress.show("Reading submissions", byEntrant.size(), enrolment.participants().size());
      byEntrant.add(sources.entries(participant));
    }
    List<ProblemSubmission> entries = byEntrant.stream().flatMap(List::stream).toList();
    GradeCalculator marker = new GradeCalculator(dispatcher, assignment.late(), history);
    Map<ProblemSubmission, Grade> grades = Collections.synchronizedMap(new IdentityHashMap<>());
    gauntlet.forEach(
        entries, entry -> marker.gradeIfComplete(entry).ifPresent(g -> grades.put(entry, g)));
    List<ProblemSubmission> open =
        entries.stream().filter(entry -> !grades.containsKey(entry)).toList();
    dispatcher.judge(open, workers, progress);

    progress.show("Writing the results", 0, 0);
    gauntlet.forEach(open, entry -> grades.put(entry, marker.grade(entry)));
    List<OutputWriter.Row> rows = rows(byEntrant, grades);
    ClassResults results =
        new ClassResults(
            assignment.tasks().stream().map(AssignedProblem::facts).toList(),
            rows.stream().map(OutputWriter.Row::student).toList(),
            warnings(enrolment, entries, rows));
    publisher.grades(results, rows);
    publisher.report(results, rows);
    int judged = open.size();
    int reused = (int) entries.stream().filter(ProblemSubmission::judgeable).count() - judged;
    GradingSummary summary =
        new GradingSummary(
            download.site(), results, judged, reused, history.moves(results.grades()));
    announce.accept(summary);
    history.save(results.grades());

    counterexamples.find(rows, publisher::student, progress);
    return summary;
  }

  private static List<OutputWriter.Row> rows(
      List<List<ProblemSubmission>> byEntrant, Map<ProblemSubmission, Grade> marked) {
    SafeFileNames names = new SafeFileNames();
    List<OutputWriter.Row> rows = new ArrayList<>();
    for (List<ProblemSubmission> own : byEntrant) {
      Participant who = own.get(0).participant();
      var grades = own.stream().map(entry -> Objects.requireNonNull(marked.get(entry))).toList();
      rows.add(
          new OutputWriter.Row(
              new StudentGrades(who.id(), who.name(), names.of(who.id()), grades), own));
    }
    return rows;
  }

  /** A zero that the instructor could mend must not hide in one note among hundreds. */
  private static List<String> warnings(
      ClassList enrolment, List<ProblemSubmission> entries, List<OutputWriter.Row> rows) {
    List<String> warnings = new ArrayList<>();
    var grades = rows.stream().flatMap(row -> row.student().grades().stream());
    GradingWarnings.warning(grades.flatMap(grade -> grade.hosts().stream()))
        .ifPresent(warnings::add);
    warnings.addAll(enrolment.warnings());
    for (ProblemSubmission entry : entries) {
      entry
          .ambiguities()
          .forEach(
              note ->
                  warnings.add(entry.participant().id() + ", " + entry.task().id() + ": " + note));
    }
    return warnings;
  }
}
